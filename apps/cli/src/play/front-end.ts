import { InputError } from "@hangman/engine";
import type { Review } from "@hangman/session";

/** The player left a question unanswered: the end of input, or Esc in the full screen. */
export class Cancelled extends Error {}

export interface Question {
  readonly title: string;
  readonly lines: readonly string[];
  readonly prompt: string;
  readonly hidden?: boolean;
  /** What was wrong with the last answer to the same question. */
  readonly problem?: string;
}

/** What line mode and the full screen both do, so that each dialogue is written once. */
export interface FrontEnd {
  /** Goes on from wherever the session stands, until the player leaves. */
  play(): Promise<void>;
  /** Plays the session's round to its end and shows the result. */
  finishRound(): Promise<void>;
  review(review: Review): Promise<void>;
  ask(question: Question): Promise<string>;
  /** Shows lines for as long as the player wants to read them. */
  tell(title: string, lines: readonly string[]): Promise<void>;
  close(): void;
}

/** Asks until `parse` takes the answer without an InputError. */
export async function askUntilValid<Answer>(
  frontEnd: FrontEnd,
  question: Question,
  parse: (typed: string) => Answer | Promise<Answer>,
): Promise<Answer> {
  for (let problem: string | undefined; ; ) {
    const typed = await frontEnd.ask({ ...question, problem });
    try {
      return await parse(typed);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problem = error.message;
    }
  }
}
