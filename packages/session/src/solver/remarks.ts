import { type Move, type Notice, notice, type RoundView } from "@hangman/engine";
import type { Advice, Odds } from "@hangman/solver";
import { percentage } from "../feedback.ts";
import { chanceOf } from "./port.ts";

/** So few words can be read at a glance. */
const FEW = { words: 5, characters: 60 };
/** A letter is clearly better if its chance is this much higher, or over twice as high. */
const CLEAR_LEAD = 0.15;

/** One move, and what the coach knew before it. */
export interface Turn {
  readonly move: Move;
  readonly before: RoundView;
  readonly after: RoundView;
  readonly advice: Advice;
  /** The secret is among the coach's words. */
  readonly knowsWord: boolean;
}

/** `words` fit the board that the remark stands under, and `category` is the theme that they are from. */
export function onWords(words: readonly string[], category: string | null): Notice {
  const count = words.length;
  const areFew = count <= FEW.words && words.join().length <= FEW.characters;
  if (category === null) return notice(areFew ? "coach-named" : "coach-fitted", { count, words });
  return notice(areFew ? "coach-theme-named" : "coach-theme-fitted", { count, words, category });
}

function suggestion({ letter, hit }: Odds): Notice {
  if (hit === 1) return notice("coach-better-sure", { letter });
  return notice("coach-better", { letter, chance: percentage(hit) });
}

function onLetter(letter: string, { before, after, advice, knowsWord }: Turn): Notice[] {
  const isHit = after.misses === before.misses;
  // The solver's advice goes by more words than the coach does, so the two may differ.
  if (before.hint?.kind === "advice" && before.hint.letter === letter) {
    return [notice("coach-advised", { letter })];
  }
  const chance = chanceOf(letter, advice);
  const isUntried = (other: Odds): boolean =>
    before.keys.some((key) => key.letter === other.letter && key.state === "untried");
  const likelier = advice.letters.filter((other) => other.hit > chance && isUntried(other));
  // An evil host leaves nothing to chance, but cannot dodge a letter that all of its words have.
  if (before.evil) {
    const sure = likelier.find(({ hit }) => hit === 1);
    return sure && !isHit ? [suggestion(sure)] : [];
  }
  // The odds came from other words than the secret, and the board has just proved them wrong.
  if (chance === (isHit ? 0 : 1)) {
    return [notice(isHit ? "coach-surprise-hit" : "coach-surprise-miss", { letter })];
  }
  const odds = notice("coach-chance", { letter, chance: percentage(chance) });
  if (likelier.length === 0) return [odds, notice("coach-best")];
  if (letter === advice.letter) return [odds, notice("coach-planned")];
  const isClear = ({ hit }: Odds): boolean =>
    hit - chance >= CLEAR_LEAD || (hit > 2 * chance && hit - chance >= CLEAR_LEAD / 3);
  const clear = likelier.filter(isClear);
  const better = clear.find((other) => other.letter === advice.letter) ?? clear[0];
  // The coach cannot be sure of a letter in a word that it does not know.
  if (better?.hit === 1 && !knowsWord) return [odds];
  return [odds, better ? suggestion(better) : notice("coach-nearly-best")];
}

export function onMove(turn: Turn): Notice[] {
  const { move, after, advice, knowsWord } = turn;
  if (after.outcome === "won") return [notice("coach-solved")];
  if (move.type === "letter.guessed") return onLetter(move.letter, turn);
  const wasEarly = move.type === "answer.tried" && knowsWord && advice.candidates > 2;
  return wasEarly ? [notice("coach-answered-early")] : [];
}

/** Leaves out what an earlier step has said: the same remark, on the same letter or words. */
export function withoutRepeats(steps: readonly Notice[][]): Notice[][] {
  const said = new Set<string>();
  function isNew({ code, values }: Notice): boolean {
    const gist = `${code} ${values?.letter} ${values?.count}`;
    return said.size < said.add(gist).size;
  }
  return steps.map((remarks) => remarks.filter(isNew));
}
