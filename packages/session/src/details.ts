import { dailyOf, type MatchLog } from "@hangman/journal";
import type { Details, Review } from "./flow/facts.ts";
import type { Flow } from "./flow/machine.ts";
import type { Ports } from "./ports.ts";

type Task = (ports: Ports) => Promise<Details>;

// A single round starts sooner without these.
const streaks = (): Promise<typeof import("./news/daily-streak.ts")> =>
  import("./news/daily-streak.ts");
const guesser = (): Promise<typeof import("./solver/guessing.ts")> =>
  import("./solver/guessing.ts");

async function resultCode(log: MatchLog): Promise<Details> {
  const { resultCodeOf } = await import("./report.ts");
  return { resultCode: await resultCodeOf(log) };
}

async function coaching(ports: Ports, review: Review): Promise<Details> {
  const { coach } = await import("./solver/coach.ts");
  return { coaching: await coach(ports, review) };
}

/** How to find what the screen still lacks. Null once it has everything. */
export function missingDetails(flow: Flow): Task | null {
  const { play, review, details } = flow.context;
  if (flow.matches("review")) {
    return review && !details.coaching ? (ports) => coaching(ports, review) : null;
  }
  switch (play?.kind) {
    case "round": {
      const daily = dailyOf(play.log.id);
      const isDue = daily && !play.log.state.hasTag("inPlay") && details.streak === undefined;
      return isDue ? async (ports) => (await streaks()).streak(ports, daily.edition) : null;
    }
    case "match": {
      const { state } = play.log;
      const isDue = state.matches("finished") && state.context.rules.challenge;
      return isDue && !details.resultCode ? () => resultCode(play.log) : null;
    }
    case "guessing":
      if (play.log.state.matches("solved") && !details.spelling)
        return async (ports) => (await guesser()).spelling(ports, play);
      if (!play.log.state.matches("asking") || details.advice) return null;
      return async (ports) => (await guesser()).question(ports, play);
    default:
      return null;
  }
}
