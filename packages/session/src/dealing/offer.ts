import type { Entry } from "@hangman/engine";
import { categoriesOf, LEVELS, type Level, lengthsOf, wholeBank } from "@hangman/words";
import type { Ports } from "../ports.ts";
import { choiceOf, type Settings } from "../settings.ts";
import { wordsFor } from "./words.ts";

// Each offer holds the other settings as they are, so that no choice leaves nothing to deal.

async function poolWith(ports: Ports, settings: Settings): Promise<readonly Entry[]> {
  return (await wordsFor(ports, { ...settings, evil: false }).catch(() => ({ pool: [] }))).pool;
}

export async function categoriesOnOffer(ports: Ports, settings: Settings): Promise<string[]> {
  return categoriesOf(await poolWith(ports, { ...settings, category: undefined }));
}

export async function levelsOnOffer(ports: Ports, settings: Settings): Promise<Level[]> {
  const pools = await Promise.all(LEVELS.map((level) => poolWith(ports, { ...settings, level })));
  return LEVELS.filter((_, place) => pools[place]?.length);
}

/** A bank's dictionary joins in where its themes lack a length. */
export async function lengthsOnOffer(ports: Ports, settings: Settings): Promise<number[]> {
  const anyLength = { ...settings, shortest: undefined, longest: undefined };
  const { mode, pool } = await wordsFor(ports, anyLength);
  return lengthsOf(mode === "bank" ? await wholeBank(ports.loadBank, choiceOf(anyLength)) : pool);
}
