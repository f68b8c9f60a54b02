import { type Entry, rivalsAmong, type Setup } from "@hangman/engine";
import { pickEntry, seededRandom } from "@hangman/words";
import type { Ports } from "../ports.ts";
import type { Settings } from "../settings.ts";
import { listKeyOf, MAX_SAVED_RIVALS, setupFor, textsOf, thinned, wordsFor } from "./words.ts";

export interface Deal {
  readonly setup: Setup;
  /** The solver's words for this run, where they are too many to save with the round. */
  readonly rivals?: readonly string[];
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
    const words = await wordsFor(this.ports, settings);
    const listKey = words.list && listKeyOf(words.list);
    const entry = await this.pick(words.pool, listKey, settings);
    const setup = { ...setupFor(entry, words, settings), listKey };
    if (!setup.rules.evil && !words.list) return { setup };
    const rivals = rivalsAmong(textsOf(words.pool), setup);
    if (setup.rules.evil) return { setup: { ...setup, rivals: thinned(rivals, [setup.word]) } };
    const saved = rivals.length <= MAX_SAVED_RIVALS.fair ? rivals : undefined;
    return { setup: { ...setup, rivals: saved }, rivals };
  }

  private async pick(
    pool: readonly Entry[],
    listKey: string | undefined,
    settings: Settings,
  ): Promise<Entry> {
    const own = this.dealt.get(listKey) ?? [];
    const usesJournal = settings.seed === undefined && pool.length > 1;
    const saved = usesJournal ? await this.savedWords(listKey) : [];
    const unsaved = own.filter((word) => !saved.includes(word));
    const entry = pickEntry(pool, saved.concat(unsaved), this.randomFor(settings));
    this.dealt.set(listKey, [...own, entry.text]);
    return entry;
  }

  private async savedWords(listKey: string | undefined): Promise<string[]> {
    const all = await this.ports.journal.dealtWords().catch(() => []);
    if (listKey === undefined) return all;
    const prefix = `${listKey}\t`;
    return all.filter((word) => word.startsWith(prefix)).map((word) => word.slice(prefix.length));
  }
}
