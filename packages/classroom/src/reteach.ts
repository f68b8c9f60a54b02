import {
  type CountedMistake,
  countedMistakes,
  type Entry,
  isMissed,
  type Mistake,
} from "@hangman/engine";
import type { Week } from "./register.ts";

export interface MissedWord extends Entry {
  /** The newest assignment in which it was missed. */
  readonly week: Week;
  /** Each pupil's name once. */
  readonly missedBy: readonly string[];
  readonly mistakes: readonly CountedMistake[];
}

/** The word with its clue. Undefined if the teacher has mended it away, since it was no word then. */
function entryOf({ homework }: Week, word: string): Entry | undefined {
  if (!homework) return { text: word, clue: null, category: null };
  return homework.entries.find(({ text }) => text.toLowerCase() === word.toLowerCase());
}

interface Tally {
  readonly entry: Entry;
  readonly week: Week;
  readonly names: Map<string, string>;
  readonly mistakes: Mistake[];
}

/** The words that were missed in some weeks, by everyone or by one pupil. The most missed first. */
export function missedWords(weeks: readonly Week[], pupilKey?: string): MissedWord[] {
  const tallies = new Map<string, Tally>();
  for (const week of weeks) {
    for (const { pupil, tries } of week.works.values()) {
      if (pupilKey !== undefined && pupil.key !== pupilKey) continue;
      for (const mark of tries.flatMap(({ marks }) => marks.filter(isMissed))) {
        const key = `${week.lang} ${mark.word.toLowerCase()}`;
        const known = tallies.get(key);
        const entry = known?.week === week ? known.entry : entryOf(week, mark.word);
        if (!entry) continue;
        const { names = new Map(), mistakes = [] } = known ?? {};
        names.set(pupil.key, pupil.name);
        mistakes.push(...(mark.mistakes ?? []));
        tallies.set(key, { entry, week, names, mistakes });
      }
    }
  }
  return [...tallies.values()]
    .map(({ entry, week, names, mistakes }) => ({
      ...entry,
      ...{ week, missedBy: [...names.values()], mistakes: countedMistakes(mistakes) },
    }))
    .sort((one, other) => other.missedBy.length - one.missedBy.length);
}
