import {
  excerpt,
  type Game,
  InputError,
  type Move,
  newGame,
  type RoundView,
  step,
  viewOf,
} from "@hangman/engine";
import {
  describeProblem,
  isProblem,
  isRoundId,
  type Journal,
  openRound,
  readHistory,
} from "@hangman/journal";
import { feedbackOnMove } from "./feedback.ts";
import { chanceOf, knowledgeOf, positionOf, type SolverPort } from "./solver-port.ts";
import { counted, percent } from "./texts.ts";

export interface ReviewStep {
  /** The board as it stood after this step. */
  readonly round: RoundView;
  /** Null for the opening board. */
  readonly move: Move | null;
  readonly text: string;
}

export interface Review {
  readonly id: string;
  readonly steps: readonly ReviewStep[];
  readonly rivals: readonly string[] | undefined;
}

/** What the solver makes of a review: a note for each step that was a guess, and a last word. */
export interface Coaching {
  readonly notes: readonly (string | null)[];
  readonly verdict: string;
}

/** Replays a finished round, by default the newest. Throws an InputError if there is none. */
export async function openReview(journal: Journal, wanted?: string): Promise<Review> {
  const id =
    wanted ??
    (await readHistory(journal)).rounds.find(({ outcome }) => outcome !== "unfinished")?.id;
  if (id === undefined) throw new InputError("There is no finished round to review yet.");
  const stored = isRoundId(id) ? await journal.read(id) : [];
  if (stored.length === 0) throw new InputError(`There is no saved round "${excerpt(id)}".`);
  const saved = openRound(id, stored);
  if (isProblem(saved)) throw new InputError(describeProblem(saved));
  if (saved.game.matches("playing")) {
    throw new InputError(`Round ${id} is unfinished, so it can be resumed but not reviewed.`);
  }

  let game = newGame();
  const steps = saved.records.map(({ event }): ReviewStep => {
    game = step(game, event) as Game;
    const round = viewOf(game).round as RoundView;
    if (event.type === "round.started") return { round, move: null, text: "The round begins." };
    return { round, move: event, text: feedbackOnMove(event, round).text };
  });
  return { id, steps, rivals: saved.game.context.round?.setup.rivals };
}

export async function coach({ steps, rivals }: Review, solver: SolverPort): Promise<Coaching> {
  const last = (steps.at(-1) as ReviewStep).round;
  const knowledge = knowledgeOf(last, rivals);
  const notes: (string | null)[] = [];
  for (const [index, { move }] of steps.entries()) {
    const before = steps[index - 1]?.round;
    if (!before || (move?.type !== "letter.guessed" && move?.type !== "answer.tried")) {
      notes.push(null);
      continue;
    }
    const advice = await solver.advise(knowledge, positionOf(before));
    const odds = (letter: string): string => percent(chanceOf(letter, advice));
    const fitted = advice.candidates === 0 ? "No listed word" : counted(advice.candidates, "word");
    const yours = "letter" in move ? ` '${move.letter}' had a chance of ${odds(move.letter)}.` : "";
    const best =
      "letter" in move && move.letter === advice.letter
        ? "It was the best letter."
        : `The best letter was '${advice.letter}' (${odds(advice.letter)}).`;
    notes.push(`${fitted} still fitted.${yours} ${best}`);
  }
  const misses = await solver.missesOn(knowledge, last.word ?? "", last.maxMisses);
  const made = counted(misses, "miss", "misses");
  return {
    notes,
    verdict: `The solver would have made ${made} on this word. You made ${last.misses}.`,
  };
}
