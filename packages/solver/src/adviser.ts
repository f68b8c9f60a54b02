import { InputError } from "@hangman/engine";
import { type Evidence, evidenceOf, mayBeTried } from "./evidence.ts";
import type { Keyboard } from "./keyboard.ts";
import { Lexicon } from "./lexicon.ts";
import { Planner } from "./planner.ts";
import type { Shelf } from "./shelf.ts";
import { Speller } from "./speller.ts";
import { Splitter } from "./splitter.ts";
import type { Advice, Position } from "./types.ts";

/** The strategy: plan among the listed words that fit, and go by spelling when none does. */
export class Adviser {
  private readonly lexicon: Lexicon;
  private readonly splitters = new Map<Shelf, Splitter>();
  private planner: Planner | undefined;
  private speller: Speller | undefined;

  constructor(
    private readonly words: readonly string[],
    private readonly keyboard: Keyboard,
  ) {
    this.lexicon = new Lexicon(words, keyboard);
  }

  fitting(position: Position): string[] {
    const evidence = evidenceOf(position, this.keyboard);
    const shelf = this.lexicon.shelf(evidence.shape);
    return shelf?.fitting(evidence).map((word) => shelf.texts[word] as string) ?? [];
  }

  advise(position: Position): Advice {
    const evidence = evidenceOf(position, this.keyboard);
    if (!evidence.tried.includes(0)) throw new InputError("every-letter-tried");
    const shelf = this.lexicon.shelf(evidence.shape);
    const fitting = shelf?.fitting(evidence) ?? [];
    if (!shelf || fitting.length === 0) {
      this.speller ??= new Speller(this.words, this.lexicon, this.keyboard);
      return this.toAdvice(evidence, 0, this.speller.hitChances(evidence));
    }
    const hits = shelf.countHidden(fitting, evidence).map((count) => count / fitting.length);
    // Each miss rules out a word, so a few words are all won without a plan.
    const needsPlan = fitting.length > position.chancesLeft && !hits.includes(1);
    const planned = needsPlan ? this.plan(shelf, fitting, evidence, position) : undefined;
    return this.toAdvice(evidence, fitting.length, hits, shelf.uses, planned);
  }

  private plan(
    shelf: Shelf,
    fitting: readonly number[],
    evidence: Evidence,
    { chancesLeft }: Position,
  ): number | undefined {
    const splitter = this.splitters.get(shelf) ?? new Splitter(shelf);
    this.splitters.set(shelf, splitter);
    this.planner ??= new Planner();
    const untried = splitter.bitsWhere((key) => !mayBeTried(evidence, key));
    return splitter.keys[this.planner.choose(splitter, fitting, untried, chancesLeft) ?? -1];
  }

  private toAdvice(
    evidence: Evidence,
    candidates: number,
    hits: readonly number[],
    uses?: Int32Array,
    planned?: number,
  ): Advice {
    const { letters } = this.keyboard;
    const hitOf = (key: number): number => hits[key] ?? 0;
    const ranked: number[] = [];
    for (let key = 0; key < letters.length; key++) if (!evidence.tried[key]) ranked.push(key);
    // Of two equal letters, the commoner is the better should the word prove to be unlisted.
    const usesOf = (key: number): number => uses?.[key] ?? 0;
    ranked.sort((one, other) => hitOf(other) - hitOf(one) || usesOf(other) - usesOf(one));
    // A key of a shown ligature is named last, unless the listed words prove it untried.
    const isNew = (key: number): boolean =>
      !mayBeTried(evidence, key) || (candidates > 0 && hitOf(key) === 1);
    const best = planned ?? ranked.find(isNew) ?? ranked[0] ?? 0;
    return {
      letter: letters[best] as string,
      candidates,
      letters: ranked.map((key) => ({ letter: letters[key] as string, hit: hitOf(key) })),
    };
  }
}
