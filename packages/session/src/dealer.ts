import {
  type Alphabet,
  type Art,
  alphabetFor,
  checkedEntry,
  type Entry,
  letterCount,
  type Mode,
  type Setup,
  shapeOf,
} from "@hangman/engine";
import {
  autoMisses,
  type Choice,
  lengthsOf,
  narrow,
  pickEntry,
  poolFor,
  seededRandom,
  wholeBank,
} from "@hangman/words";
import { practiceSetup } from "./practice.ts";
import type { Deal, Session } from "./session.ts";

export const DEFAULT_MISSES = 6;

// Rivals are saved with a round, so their number is capped. An evil host cannot do without its own.
const MAX_SAVED_RIVALS = { fair: 1_000, evil: 20_000 };

export interface OwnList {
  readonly title: string | null;
  readonly entries: readonly Entry[];
}

export type WordSource =
  | { readonly mode: "bank" | "practice" }
  | { readonly mode: "list"; readonly list: OwnList }
  | { readonly mode: "word" | "challenge" | "duel"; readonly entry: Entry };

export interface DealOptions extends Choice {
  readonly source: WordSource;
  readonly misses: number | "auto";
  readonly clues?: boolean;
  readonly evil?: boolean;
  /** The same seed gives the same words in the same order, whatever the journal holds. */
  readonly seed?: string;
  /** A picture that belongs to the rounds, as a challenge's does. */
  readonly art?: Art;
}

/** Checks a word that a person typed, and throws an InputError that says why it cannot be played. */
export function typedEntry(word: string, clue = ""): Entry {
  return checkedEntry({ text: word, clue, category: null });
}

export function missLimit(misses: DealOptions["misses"], letters: number): number {
  return misses === "auto" ? autoMisses(letters) : misses;
}

/** For a word that is known only by its pattern, such as `_a___a_`. */
export function missLimitForPattern(misses: DealOptions["misses"], pattern: string): number {
  return missLimit(misses, shapeOf(pattern).split("_").length - 1);
}

export function setupFor(entry: Entry, mode: Mode, alphabet: Alphabet, maxMisses: number): Setup {
  const [clue, category] = [entry.clue ?? undefined, entry.category ?? undefined];
  return { word: entry.text, mode, clue, category, rules: { maxMisses, alphabet } };
}

/** Chooses the word and the rules for each round that is played with one set of options. */
export class Dealer {
  readonly options: DealOptions;
  private readonly session: Session;
  private readonly random: () => number;
  private readonly dealt: string[] = [];
  private alphabet: Alphabet | undefined;

  constructor(session: Session, options: DealOptions) {
    this.session = session;
    this.options = options;
    this.random = options.seed === undefined ? session.ports.random : seededRandom(options.seed);
  }

  /** Every entry that could be dealt. Throws an InputError that names what exists if there is none. */
  async pool(length = this.options.length): Promise<readonly Entry[]> {
    const { source, evil, category } = this.options;
    const choice = { ...this.options, length };
    if (source.mode === "list") return narrow(source.list.entries, choice);
    if ("entry" in source) return [source.entry];
    const load = evil && category === undefined ? wholeBank : poolFor;
    return load(this.session.ports.loadBank, choice);
  }

  /** The lengths that a player may ask for. */
  async lengths(): Promise<number[]> {
    if (this.options.source.mode !== "bank") return lengthsOf(await this.pool());
    return lengthsOf(await wholeBank(this.session.ports.loadBank, this.options));
  }

  async deal(length = this.options.length): Promise<Deal> {
    const { source, misses, clues, art } = this.options;
    const { setup, rivals } =
      source.mode === "practice"
        ? { setup: await practiceSetup(this.session.ports), rivals: undefined }
        : await this.pick(await this.pool(length));
    const maxMisses = missLimit(misses, letterCount(setup.word));
    const rules = { ...setup.rules, maxMisses, clueShown: clues || undefined };
    return { setup: { ...setup, rules, art }, rivals };
  }

  private async pick(pool: readonly Entry[]): Promise<Deal> {
    const { source, lang, seed, evil, category } = this.options;
    const usesJournal = seed === undefined && pool.length > 1;
    const dealt = usesJournal ? await this.session.dealtWords() : this.dealt;
    const entry = pickEntry(pool, dealt, this.random);
    this.dealt.push(entry.text);

    const list = source.mode === "list" ? source.list : undefined;
    const words = (entries: readonly Entry[]): string[] => entries.map(({ text }) => text);
    if (list) this.alphabet ??= alphabetFor(lang, words(list.entries));
    const alphabet = this.alphabet ?? alphabetFor(lang, words(pool));
    const setup = {
      ...setupFor(entry, source.mode, alphabet, DEFAULT_MISSES),
      list: list?.title ?? undefined,
    };
    if (!evil && !list) return { setup };

    const rivals = sameShape(entry.text, words(pool));
    if (!evil) {
      const saved = rivals.length <= MAX_SAVED_RIVALS.fair ? rivals : undefined;
      return { setup: { ...setup, rivals: saved }, rivals };
    }
    // A clue, or a category that the player did not choose, would be untrue after a swap.
    const stride = Math.ceil(rivals.length / MAX_SAVED_RIVALS.evil);
    return {
      setup: {
        ...setup,
        clue: undefined,
        category: category === undefined ? undefined : setup.category,
        rules: { ...setup.rules, evil },
        rivals: rivals.filter((word, index) => index % stride === 0 || word === entry.text),
      },
    };
  }
}

function sameShape(word: string, words: readonly string[]): string[] {
  const shape = shapeOf(word);
  // Only a mark or an astral letter makes a word longer than its shape, and this test is quick.
  const mayFit = (other: string): boolean => other.length === shape.length || /[^ -~]/.test(other);
  return words.filter((other) => mayFit(other) && shapeOf(other) === shape);
}
