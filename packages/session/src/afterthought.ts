import { guessingViewOf } from "@hangman/engine";
import { dailyOf } from "@hangman/journal";
import type { Ports } from "./ports.ts";
import { guessingPosition } from "./solver/port.ts";
import type { GuessingStage, MatchStage, ReviewStage, RoundStage, Stage } from "./stage.ts";

export type Afterthought =
  | Pick<RoundStage, "streak">
  | Pick<MatchStage, "resultCode">
  | Pick<GuessingStage, "advice">
  | Pick<ReviewStage, "coaching">;

type Task = (ports: Ports) => Promise<Afterthought>;

async function streak(ports: Ports, edition: string): Promise<Afterthought> {
  const { dailyStreak } = await import("./streak.ts");
  return { streak: await dailyStreak(ports, edition) };
}

async function question({ solver }: Ports, { log, words }: GuessingStage): Promise<Afterthought> {
  const { lang, letters, rivals } = log.state.context.rules;
  const position = guessingPosition(guessingViewOf(log.state));
  return { advice: await solver.advise({ lang, letters, words: words ?? rivals }, position) };
}

async function resultCode({ log }: MatchStage): Promise<Afterthought> {
  const { resultCodeOf } = await import("./report.ts");
  return { resultCode: await resultCodeOf(log) };
}

async function coaching(ports: Ports, stage: ReviewStage): Promise<Afterthought> {
  const { coach } = await import("./solver/coach.ts");
  return { coaching: await coach(ports, stage) };
}

/** What a stage can be shown without, but still lacks. Null once it has everything. */
export function afterthoughtFor(stage: Stage): Task | null {
  switch (stage.kind) {
    case "round": {
      const daily = dailyOf(stage.log.id);
      const isDue = daily && !stage.log.state.matches("playing") && stage.streak === undefined;
      return isDue ? (ports) => streak(ports, daily.edition) : null;
    }
    case "match": {
      const { state } = stage.log;
      const isDue = state.matches("finished") && state.context.rules.challenge;
      return isDue && !stage.resultCode ? () => resultCode(stage) : null;
    }
    case "guessing":
      if (!stage.log.state.matches("asking") || stage.advice) return null;
      return (ports) => question(ports, stage);
    case "review":
      return stage.coaching ? null : (ports) => coaching(ports, stage);
    default:
      return null;
  }
}
