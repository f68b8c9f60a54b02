import type { Alphabet } from "@hangman/engine";
import { type Evidence, evidenceOf, mayBeTried } from "./evidence.ts";
import { keyboardOf } from "./keyboard.ts";
import { Lexicon } from "./lexicon.ts";
import type { Shelf } from "./shelf.ts";
import { commonestBit, MAX_KEYS, Splitter } from "./splitter.ts";
import type { Position } from "./types.ts";

/** Words that would all show the same after a guess. */
interface Family {
  readonly words: readonly number[];
  readonly isMiss: boolean;
  /** The misses that the host can force from here, with this guess's own. */
  readonly forced: number;
}

/**
 * The word that the evil host holds after a guess, or null if no rival will do and it should keep
 * the one that it has. It looks ahead to the end, against a player of the commonest letter.
 */
export function evilWord(
  rivals: readonly string[],
  alphabet: Alphabet,
  position: Position,
  guess: { readonly letter: string } | { readonly answer: string },
): string | null {
  const keyboard = keyboardOf(alphabet);
  const key = "letter" in guess ? keyboard.letters.indexOf(guess.letter) : -1;
  const wrongAnswers = [
    ...(position.wrongAnswers ?? []),
    ...("answer" in guess ? [guess.answer] : []),
  ];
  const seen = evidenceOf({ ...position, wrongAnswers }, keyboard);
  // Either key of a shown ligature may have been tried, so a rival must hide neither.
  const tried = seen.tried.map((_, other) => Number(other !== key && mayBeTried(seen, other)));
  const evidence = { ...seen, tried };

  const shelf = new Lexicon(rivals, keyboard).shelf(evidence.shape);
  const fitting = shelf?.fitting(evidence) ?? [];
  if (!shelf || fitting.length === 0) return null;
  const kept = key < 0 ? fitting : worstFamily(shelf, fitting, key, evidence, position.chancesLeft);
  // The first word would make the host's last words all start with a.
  return shelf.texts[kept[kept.length >> 1] ?? 0] as string;
}

function worstFamily(
  shelf: Shelf,
  fitting: readonly number[],
  key: number,
  { tried }: Evidence,
  chancesLeft: number,
): readonly number[] {
  const splitter = new Splitter(shelf);
  const untried = splitter.bitsWhere((other) => other !== key && !tried[other]);
  const counts = new Int32Array(MAX_KEYS);
  const families = [...groupByShown(shelf, fitting, key)].map(([shown, words]): Family => {
    const later = forcedMisses(splitter, splitter.load(words), untried, counts);
    return { words, isMiss: shown === "", forced: later + Number(shown === "") };
  });
  // Misses after the last chance are worth nothing, and a miss now is surer than one to come.
  families.sort(
    (one, other) =>
      Math.min(other.forced, chancesLeft) - Math.min(one.forced, chancesLeft) ||
      Number(other.isMiss) - Number(one.isMiss) ||
      other.forced - one.forced ||
      other.words.length - one.words.length,
  );
  return families[0]?.words ?? fitting;
}

/** A splitter would do, but in a large alphabet it has no bit for a rare key. */
function groupByShown(shelf: Shelf, words: readonly number[], key: number): Map<string, number[]> {
  const groups = new Map<string, number[]>();
  for (const word of words) {
    let shown = "";
    for (let cell = 0; cell < shelf.width; cell++) {
      const glyph = shelf.glyphs[word * shelf.width + cell] ?? 0;
      if (shelf.keys[glyph]?.includes(key)) shown += `${cell}:${glyph} `;
    }
    const group = groups.get(shown);
    if (group) group.push(word);
    else groups.set(shown, [word]);
  }
  return groups;
}

function forcedMisses(
  splitter: Splitter,
  set: number,
  untried: number,
  counts: Int32Array,
): number {
  if (splitter.sizeOf(set) === 1) return 0;
  const occurring = splitter.count(set, untried, counts);
  if (occurring === 0) return 0;
  const bit = commonestBit(occurring, counts);
  const rest = occurring & ~(1 << bit);
  const missing = splitter.split(set, bit);
  let most = splitter.sizeOf(missing) > 0 ? 1 + forcedMisses(splitter, missing, rest, counts) : 0;
  for (let hit = splitter.after(missing); hit < splitter.top; hit = splitter.after(hit)) {
    most = Math.max(most, forcedMisses(splitter, hit, rest, counts));
  }
  splitter.top = missing;
  return most;
}
