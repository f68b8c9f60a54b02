import { guessingViewOf } from "@hangman/engine";
import { dailyOf, type MatchLog, readFigures } from "@hangman/journal";
import { localDate } from "./calendar.ts";
import type { Details, Review } from "./flow/facts.ts";
import type { Flow } from "./flow/machine.ts";
import type { GuessingPlay } from "./flow/play.ts";
import type { Ports } from "./ports.ts";
import { guessingPosition } from "./solver/port.ts";

type Task = (ports: Ports) => Promise<Details>;

/** A journal that cannot be read has no streak. */
async function streak({ journal, now }: Ports, edition: string): Promise<Details> {
  const figures = await readFigures(journal, localDate(now())).catch(() => null);
  return { streak: figures?.statistics.editions[edition]?.streak ?? 0 };
}

async function question({ solver }: Ports, { log, words }: GuessingPlay): Promise<Details> {
  const { lang, letters, rivals } = log.state.context.rules;
  const position = guessingPosition(guessingViewOf(log.state));
  return { advice: await solver.advise({ lang, letters, words: words ?? rivals }, position) };
}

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
      return isDue ? (ports) => streak(ports, daily.edition) : null;
    }
    case "match": {
      const { state } = play.log;
      const isDue = state.matches("finished") && state.context.rules.challenge;
      return isDue && !details.resultCode ? () => resultCode(play.log) : null;
    }
    case "guessing":
      if (!play.log.state.matches("asking") || details.advice) return null;
      return (ports) => question(ports, play);
    default:
      return null;
  }
}
