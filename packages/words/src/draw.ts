import type { Entry } from "@hangman/engine";
import { speltFor } from "./british.ts";
import { type Bank, banksAtHand, joined, type LoadBank, readBank } from "./files.ts";
import { bankLanguage } from "./languages.ts";
import type { Level } from "./levels.ts";
import { partHolding, partsOf, readThemes, rowCount } from "./parts.ts";
import { pickEntry } from "./pick.ts";

/** Each may cost a trip to the network, so after this many the whole bank is read. */
const BLIND_DRAWS = 3;

/** Where the next draw will fall, from 0 up to 1. It serves any language. */
const nextDraws = new WeakMap<LoadBank, number>();

function partAt(load: LoadBank, lang: string, draw: number): Promise<Bank> {
  return readBank(load, partHolding(lang, Math.floor(draw * rowCount(lang))));
}

const ofLevel = ({ entries, levels }: Bank, level: Level): Entry[] =>
  entries.filter((_, row) => levels[row] === level);

const textsOf = (entries: readonly Entry[]): Set<string> =>
  new Set(entries.map(({ text }) => text));

/** The themed words of a level. */
export async function themedAt(load: LoadBank, tag: string, level: Level): Promise<Set<string>> {
  return textsOf(ofLevel(await readThemes(speltFor(tag, load), bankLanguage(tag)), level));
}

/** Makes the next draw of `drawThemed` now, so that its part is loaded before it is wanted. */
export async function drawAhead(load: LoadBank, tag: string, random: () => number): Promise<void> {
  const draw = nextDraws.get(load) ?? random();
  nextDraws.set(load, draw);
  await partAt(speltFor(tag, load), bankLanguage(tag), draw);
}

/** `pickEntry` over all of a language's themes, those of `level` first. It seldom reads more than one part. */
export async function drawThemed(
  load: LoadBank,
  tag: string,
  level: Level,
  dealt: readonly string[],
  random: () => number,
): Promise<Entry> {
  const [spelt, lang, spent] = [speltFor(tag, load), bankLanguage(tag), new Set(dealt)];
  const pickFrom = (bank: Bank): Entry =>
    pickEntry(bank.entries, dealt, random, textsOf(ofLevel(bank, level)));
  try {
    for (let draws = 0; draws < BLIND_DRAWS; draws += 1) {
      const draw = nextDraws.get(load) ?? random();
      nextDraws.delete(load);
      const part = await partAt(spelt, lang, draw);
      const fresh = ofLevel(part, level).filter(({ text }) => !spent.has(text));
      if (fresh.length > 0) return pickEntry(fresh, [], random);
    }
    return pickFrom(await readThemes(spelt, lang));
  } catch (error) {
    // With the network gone, the game goes on with the parts that came before.
    const atHand = joined(await banksAtHand(spelt, partsOf(lang)));
    if (atHand.entries.length === 0) throw error;
    return pickFrom(atHand);
  }
}
