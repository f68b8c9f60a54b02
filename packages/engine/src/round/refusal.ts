import { type Alphabet, spell } from "../letters/alphabet.ts";
import type { MessageId } from "../message-id.ts";
import { type Notice, notice } from "../notice.ts";
import { ALL_MISS_LIMITS, MISS_LIMITS } from "../rules/table.ts";
import { excerpt } from "../text.ts";
import { characters, isLetter, MAX_WORD_LENGTH } from "../word.ts";
import { answerKey, boardOf } from "./board.ts";
import { isClueShown, isWordOnShow, restsOnVoice } from "./cues.ts";
import type { GameEvent, Guess, Hint, Round, Setup } from "./events.ts";

/** Why an event cannot happen, or null. It is both the machine's guard and the player's message. */
export function refusalOf(round: Round | null, event: GameEvent): Notice | null {
  if (event.type === "round.started") return refuseSetup(event);
  if (!round) return notice("no-round");
  if (event.type === "round.conceded" || event.type === "time.expired") return null;
  if (event.type === "voice.failed") return restsOnVoice(round) ? null : notice("not-now");
  if (isWordOnShow(round)) return event.type === "word.covered" ? null : notice("cover-first");
  switch (event.type) {
    case "word.covered":
      return notice("not-now");
    case "letter.guessed":
      return refuseLetter(round, event.letter) ?? refuseSwap(round, event);
    case "answer.tried":
      return refuseAnswer(round, event.answer) ?? refuseSwap(round, event);
    case "hint.given":
      return refuseHint(round, event.hint);
    default:
      return null;
  }
}

function canBeWon(word: string, alphabet: Alphabet): boolean {
  const keys = [...spell(word, alphabet).reduce((all, glyph) => all + glyph.keys, "")];
  return keys.length > 0 && keys.every((key) => alphabet.letters.includes(key));
}

export function refuseMissLimit(limit: number): Notice | null {
  return ALL_MISS_LIMITS.includes(limit) ? null : notice("bad-limit", { ...MISS_LIMITS, limit });
}

export function refuseSetup({ word, rules: { maxMisses, alphabet } }: Setup): Notice | null {
  return refuseMissLimit(maxMisses) ?? (canBeWon(word, alphabet) ? null : notice("unwinnable"));
}

/** The solver has no part in a spelling, and only a spelling has a next letter. */
function refuseHint(round: Round, hint: Hint): Notice | null {
  if (hint.kind === "clue") return refuseClue(round);
  if (hint.kind !== (round.setup.rules.spell ? "next" : "advice")) return notice("not-now");
  return refuseAdvice(round) ?? (hint.kind === "next" ? null : refuseLetter(round, hint.letter));
}

function refuseClue(round: Round): Notice | null {
  return round.setup.clue === undefined || isClueShown(round) ? notice("no-clue") : null;
}

export function refuseAdvice(round: Round): Notice | null {
  if (isWordOnShow(round)) return notice("cover-first");
  return round.setup.rules.noAdvice ? notice("no-advice") : null;
}

function refuseLetter(round: Round, letter: string): Notice | null {
  const refuse = (code: MessageId): Notice => notice(code, { input: excerpt(letter) });
  if (letter === "") return notice("no-letter-typed");
  if (letter.trim() === "") return notice("space-typed");
  const typed = characters(letter.slice(0, MAX_WORD_LENGTH));
  if (typed.filter(isLetter).length > 1) return refuse("several-letters");
  if (typed.length > 1 || !isLetter(letter)) return refuse("not-a-letter");
  if (![...round.setup.rules.alphabet.letters].includes(letter)) return refuse("foreign-letter");
  const { spent, attempts } = boardOf(round);
  if (!spent.some(({ text }) => text === letter)) return null;
  const wasTried = attempts.some(({ kind, text }) => kind === "letter" && text === letter);
  return refuse(wasTried ? "repeated-letter" : "letter-given");
}

function refuseAnswer({ setup, moves }: Round, answer: string): Notice | null {
  // A ligature is typed as two keys, so an answer may be longer than any word.
  if (answer.length > MAX_WORD_LENGTH * 2) return notice("long-answer");
  if (!characters(answer).some(isLetter)) return notice("empty-answer");
  const keyOf = (text: string): string => answerKey(text, setup.rules.alphabet);
  const isRepeat = moves.some(
    (move) => move.type === "answer.tried" && keyOf(move.answer) === keyOf(answer),
  );
  return isRepeat ? notice("repeated-answer", { input: excerpt(answer) }) : null;
}

/** A host may swap its word only if it is evil, and only for one that gives the very same board. */
function refuseSwap(round: Round, { word }: Guess): Notice | null {
  if (word === undefined) return null;
  const { evil, alphabet } = round.setup.rules;
  const agrees = JSON.stringify(boardOf({ ...round, word })) === JSON.stringify(boardOf(round));
  return evil && agrees && canBeWon(word, alphabet) ? null : notice("contradiction");
}
