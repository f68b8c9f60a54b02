import {
  alphabetOf,
  excerpt,
  type Hint,
  MISS_LIMITS,
  type Move,
  type Refusal,
  type RoundEvent,
  type RoundView,
  toKeys,
} from "@hangman/engine";
import { counted, percent } from "./texts.ts";

/** What to tell the player about their input. A style may reword a refusal from its parts. */
export type Feedback =
  | { readonly kind: "hit" | "miss" | "hint" | "conceded"; readonly text: string }
  | {
      readonly kind: "refused";
      readonly text: string;
      readonly reason: Refusal;
      /** Shortened, and safe to show. */
      readonly input: string;
    };

const REFUSALS: Readonly<Record<Refusal, (input: string) => string>> = {
  "no-round": () => "This round is already over.",
  empty: () => "Please type a letter.",
  space: () => "A space is not a letter. Spaces show from the start.",
  "not-a-letter": (input) => `'${input}' is not a letter.`,
  "several-letters": (input) =>
    `'${input}' is more than one letter. To try the whole answer, start with =.`,
  "foreign-letter": (input) => `'${input}' is not a letter of this round's alphabet.`,
  "repeated-letter": (input) => `You already guessed '${input}'.`,
  "empty-answer": () => "Type the whole answer after =.",
  "long-answer": () => "That answer is too long.",
  "repeated-answer": (input) => `You already tried '${input}'.`,
  "no-clue": () => "There is no clue left to show.",
  contradiction: () => "The host may not contradict what it has shown.",
  "bad-limit": () => `The miss limit must be from ${MISS_LIMITS.min} to ${MISS_LIMITS.max}.`,
  "unplayable-word": () => "That word cannot be won with this alphabet.",
};

export function feedbackOnRefusal(reason: Refusal, event?: RoundEvent): Feedback {
  let input = "";
  if (event?.type === "letter.guessed") input = excerpt(event.letter);
  if (event?.type === "answer.tried") input = excerpt(event.answer);
  return { kind: "refused", reason, input, text: REFUSALS[reason](input) };
}

/** `round` is the view just after the move. */
export function feedbackOnMove(move: Move, round: RoundView): Feedback {
  if (move.type === "round.conceded") return { kind: "conceded", text: "You gave up." };
  if (move.type === "hint.given") return { kind: "hint", text: describeHint(move.hint, round) };
  const hit = round.attempts.at(-1)?.hit === true;
  const kind = hit ? "hit" : "miss";
  if (move.type === "answer.tried") {
    return { kind, text: hit ? "That's it!" : `No, it is not '${excerpt(move.answer)}'.` };
  }
  if (!hit) return { kind, text: `No, there is no '${move.letter}'.` };
  const alphabet = alphabetOf(round);
  const places = round.cells.filter((cell) =>
    toKeys(cell.text ?? "", alphabet).includes(move.letter),
  );
  const times = places.length === 1 ? "once" : counted(places.length, "time");
  return { kind, text: `Yes, '${move.letter}' appears ${times}.` };
}

function describeHint(hint: Hint, round: RoundView): string {
  if (hint.kind === "clue") return `Clue: ${round.clue}`;
  return `Try '${hint.letter}': ${percent(hint.chance)} likely to be in the word.`;
}
