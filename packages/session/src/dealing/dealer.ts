import { type Entry, rivalsAmong, type Setup } from "@hangman/engine";
import { drawThemed, pickEntry, seededRandom, themedAt } from "@hangman/words";
import type { Ports } from "../ports.ts";
import type { Settings } from "../settings.ts";
import { levelReached } from "./level.ts";
import {
  listKeyOf,
  MAX_SAVED_RIVALS,
  setupFor,
  takesAnyThemedWord,
  textsOf,
  thinned,
  type Words,
  wordsFor,
} from "./words.ts";

export interface Deal {
  readonly setup: Setup;
  /** The solver's words for this run, where they are too many to save with the round. */
  readonly rivals?: readonly string[];
}

/** The first follows the last, and a word that the list does not have. */
function entryAfter(last: string | undefined, pool: readonly Entry[]): Entry {
  return pool[(pool.findIndex(({ text }) => text === last) + 1) % pool.length] as Entry;
}

/** Chooses single rounds' words for one session, none twice until its bank or list is used up. */
export class Dealer {
  private readonly ports: Ports;
  /** By list key, oldest first. The journal lacks them if saving fails. */
  private readonly dealt = new Map<string | undefined, string[]>();
  private seeded: { readonly seed: string; readonly random: () => number } | undefined;

  constructor(ports: Ports) {
    this.ports = ports;
  }

  randomFor({ seed }: Settings): () => number {
    if (seed === undefined) return this.ports.random;
    if (this.seeded?.seed !== seed) this.seeded = { seed, random: seededRandom(seed) };
    return this.seeded.random;
  }

  async deal(settings: Settings): Promise<Deal> {
    if (takesAnyThemedWord(settings)) return this.dealThemed(settings);
    const words = await wordsFor(this.ports, settings);
    const listKey = words.list && listKeyOf(words.list);
    const usesJournal = settings.seed === undefined && words.pool.length > 1;
    const dealt = await this.dealtWords(listKey, usesJournal);
    const entry =
      words.list && (words.rules?.inOrder ?? settings.inOrder)
        ? entryAfter(this.dealt.get(listKey)?.at(-1) ?? dealt.at(-1), words.pool)
        : pickEntry(
            words.pool,
            dealt,
            this.randomFor(settings),
            await this.suited(words, settings),
          );
    this.remember(listKey, entry);
    const setup = { ...setupFor(entry, words, settings), listKey };
    if (!setup.rules.evil && !words.list) return { setup };
    const rivals = rivalsAmong(textsOf(words.pool), setup);
    if (setup.rules.evil) return { setup: { ...setup, rivals: thinned(rivals, [setup.word]) } };
    const saved = rivals.length <= MAX_SAVED_RIVALS.fair ? rivals : undefined;
    return { setup: { ...setup, rivals: saved }, rivals };
  }

  /** Needs no pool, as every word of a bank has the same keyboard. */
  private async dealThemed(settings: Settings): Promise<Deal> {
    const { lang } = settings;
    const [dealt, level] = await Promise.all([
      this.dealtWords(undefined, true),
      levelReached(this.ports, lang),
    ]);
    const entry = await drawThemed(this.ports.loadBank, lang, level, dealt, this.ports.random);
    this.remember(undefined, entry);
    return { setup: setupFor(entry, { mode: "bank", lang, pool: [entry] }, settings) };
  }

  /** The bank's words at the player's level, unless something else decides on that. */
  private async suited(
    { mode, lang }: Words,
    settings: Settings,
  ): Promise<Set<string> | undefined> {
    const { level, seed, evil, pictureClues } = settings;
    if (mode !== "bank" || level || seed !== undefined || evil || pictureClues) return undefined;
    return themedAt(this.ports.loadBank, lang, await levelReached(this.ports, lang));
  }

  private remember(listKey: string | undefined, { text }: Entry): void {
    this.dealt.set(listKey, [...(this.dealt.get(listKey) ?? []), text]);
  }

  private async dealtWords(listKey: string | undefined, usesJournal: boolean): Promise<string[]> {
    const saved = usesJournal ? await this.savedWords(listKey) : [];
    const unsaved = (this.dealt.get(listKey) ?? []).filter((word) => !saved.includes(word));
    return saved.concat(unsaved);
  }

  private async savedWords(listKey: string | undefined): Promise<string[]> {
    const all = await this.ports.journal.dealtWords().catch(() => []);
    if (listKey === undefined) return all;
    const prefix = `${listKey}\t`;
    return all.filter((word) => word.startsWith(prefix)).map((word) => word.slice(prefix.length));
  }
}
