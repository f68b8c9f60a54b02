import type { Entry } from "@hangman/engine";
import { speltFor } from "./british.ts";
import { banksAtHand, joined, type LoadBank, readBank } from "./files.ts";
import { bankLanguage } from "./languages.ts";
import { PART_SIZE, partHolding, partsOf, readThemes, rowCount } from "./parts.ts";
import { pickEntry } from "./pick.ts";

/** Each may cost a trip to the network, so after this many the whole bank is read. */
const BLIND_DRAWS = 3;

/** Where the next draw will fall, from 0 up to 1. It serves any language. */
const nextDraws = new WeakMap<LoadBank, number>();

async function entryAt(load: LoadBank, lang: string, draw: number): Promise<Entry> {
  const row = Math.floor(draw * rowCount(lang));
  const { entries } = await readBank(load, partHolding(lang, row));
  const entry = entries[row % PART_SIZE];
  if (!entry) throw new Error(`${partHolding(lang, row)} is cut short.`);
  return entry;
}

/** Makes the next draw of `drawThemed` now, so that its part is loaded before it is wanted. */
export async function drawAhead(load: LoadBank, tag: string, random: () => number): Promise<void> {
  const draw = nextDraws.get(load) ?? random();
  nextDraws.set(load, draw);
  await entryAt(speltFor(tag, load), bankLanguage(tag), draw);
}

/** `pickEntry` over all of a language's themes, which seldom reads more than one part of them. */
export async function drawThemed(
  load: LoadBank,
  tag: string,
  dealt: readonly string[],
  random: () => number,
): Promise<Entry> {
  const [spelt, lang] = [speltFor(tag, load), bankLanguage(tag)];
  try {
    for (let draws = 0; draws < BLIND_DRAWS; draws += 1) {
      const draw = nextDraws.get(load) ?? random();
      nextDraws.delete(load);
      const entry = await entryAt(spelt, lang, draw);
      if (!dealt.includes(entry.text)) return entry;
    }
    return pickEntry((await readThemes(spelt, lang)).entries, dealt, random);
  } catch (error) {
    // With the network gone, the game goes on with the parts that came before.
    const { entries } = joined(await banksAtHand(spelt, partsOf(lang)));
    if (entries.length === 0) throw error;
    return pickEntry(entries, dealt, random);
  }
}
