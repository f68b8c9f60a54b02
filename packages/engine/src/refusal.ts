import { spell } from "./alphabet.ts";
import { answerKey, boardOf, isClueShown } from "./board.ts";
import {
  type Alphabet,
  type Guess,
  MISS_LIMITS,
  type Refusal,
  type Round,
  type RoundEvent,
  type Setup,
} from "./types.ts";
import { characters, isLetter, MAX_WORD_LENGTH } from "./word.ts";

/** Why an event cannot happen, or null. It is both the machine's guard and the player's message. */
export function refusalOf(round: Round | null, event: RoundEvent): Refusal | null {
  if (event.type === "round.started") return refuseSetup(event);
  if (!round) return "no-round";
  switch (event.type) {
    case "letter.guessed":
      return refuseLetter(round, event.letter) ?? refuseSwap(round, event);
    case "answer.tried":
      return refuseAnswer(round, event.answer) ?? refuseSwap(round, event);
    case "hint.given":
      if (event.hint.kind === "advice") return refuseLetter(round, event.hint.letter);
      return round.setup.clue === undefined || isClueShown(round) ? "no-clue" : null;
    case "round.conceded":
      return null;
  }
}

function canBeWon(word: string, alphabet: Alphabet): boolean {
  const keys = [...spell(word, alphabet).reduce((all, glyph) => all + glyph.keys, "")];
  return keys.length > 0 && keys.every((key) => alphabet.letters.includes(key));
}

export const ALL_MISS_LIMITS: readonly number[] = Array.from(
  { length: MISS_LIMITS.max },
  (_, index) => index + MISS_LIMITS.min,
);

export function isMissLimit(limit: number): boolean {
  return Number.isInteger(limit) && limit >= MISS_LIMITS.min && limit <= MISS_LIMITS.max;
}

function refuseSetup({ word, rules: { maxMisses, alphabet } }: Setup): Refusal | null {
  if (!isMissLimit(maxMisses)) return "bad-limit";
  return canBeWon(word, alphabet) ? null : "unplayable-word";
}

function refuseLetter({ setup, moves }: Round, letter: string): Refusal | null {
  if (letter === "") return "empty";
  if (letter.trim() === "") return "space";
  const typed = characters(letter.slice(0, MAX_WORD_LENGTH));
  if (typed.filter(isLetter).length > 1) return "several-letters";
  if (typed.length > 1 || !isLetter(letter)) return "not-a-letter";
  if (![...setup.rules.alphabet.letters].includes(letter)) return "foreign-letter";
  const isRepeat = moves.some((move) => move.type === "letter.guessed" && move.letter === letter);
  return isRepeat ? "repeated-letter" : null;
}

function refuseAnswer({ setup, moves }: Round, answer: string): Refusal | null {
  // A ligature is typed as two keys, so an answer may be longer than any word.
  if (answer.length > MAX_WORD_LENGTH * 2) return "long-answer";
  if (!characters(answer).some(isLetter)) return "empty-answer";
  const keyOf = (text: string): string => answerKey(text, setup.rules.alphabet);
  const isRepeat = moves.some(
    (move) => move.type === "answer.tried" && keyOf(move.answer) === keyOf(answer),
  );
  return isRepeat ? "repeated-answer" : null;
}

/** A host may swap its word only if it is evil, and only for one that gives the very same board. */
function refuseSwap(round: Round, { word }: Guess): Refusal | null {
  if (word === undefined) return null;
  const { evil, alphabet } = round.setup.rules;
  const agrees = JSON.stringify(boardOf({ ...round, word })) === JSON.stringify(boardOf(round));
  return evil && agrees && canBeWon(word, alphabet) ? null : "contradiction";
}
