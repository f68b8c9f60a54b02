import { coach, type Review } from "@hangman/session";
import { Cancelled } from "../play/front-end.ts";
import type { Sitting } from "../play/sitting.ts";
import { ask } from "./input.ts";
import { print } from "./output.ts";
import { classicBoard } from "./styles.ts";

/** Null once a pipe has run dry, so that `hangman review < /dev/null` prints the whole round. */
async function askWhereTo(): Promise<string | null> {
  try {
    return (await ask("[Enter] next, [b] back, [q] quit: ")).trim().toLowerCase().slice(0, 1);
  } catch (error) {
    if (error instanceof Cancelled && !process.stdin.isTTY) return null;
    throw error;
  }
}

export async function stepThrough(review: Review, { session, art }: Sitting): Promise<void> {
  const { notes, verdict } = await coach(review, session.ports.solver);
  const last = review.steps.length - 1;
  let choice: string | null = "";
  let index = 0;
  for (let step = review.steps[0]; step && choice !== "q"; step = review.steps[index]) {
    const note = notes[index];
    print(["", `Step ${index} of ${last}: ${step.text}`, ...(note ? [note] : []), ""]);
    print([...classicBoard(step.round, step.round.art ?? art), ""]);
    if (index === last) print([`The word was: ${step.round.word}`, verdict, ""]);
    if (choice !== null) choice = await askWhereTo();
    index = choice === "b" ? Math.max(0, index - 1) : index + 1;
  }
}
