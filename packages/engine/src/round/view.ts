import { type Alphabet, spell } from "../letters/alphabet.ts";
import { blankWord } from "../letters/blank.ts";
import type { Art } from "../rules/table.ts";
import { isRightToLeft } from "../word.ts";
import { type Attempt, boardOf, type Cell } from "./board.ts";
import { isClueShown } from "./cues.ts";
import type { Hint, Mode, Round } from "./events.ts";
import type { Game } from "./replay.ts";

export type Screen = Game["value"];

export interface Key {
  readonly letter: string;
  readonly state: "untried" | "hit" | "missed";
}

export interface RoundView {
  readonly outcome: "won" | "lost" | "unfinished";
  /** In lower case. Those of a given article come first, and count as signs. */
  readonly cells: readonly Cell[];
  /** How many of the cells are the article's. */
  readonly given: number;
  readonly keys: readonly Key[];
  /** Letters and whole answers, in the order tried. */
  readonly attempts: readonly Attempt[];
  readonly misses: number;
  readonly maxMisses: number;
  readonly chancesLeft: number;
  /** The word as written. Null until the round is over. */
  readonly word: string | null;
  /** The word as written, until the player covers it. */
  readonly shownWord: string | null;
  /** Letters are given in order. */
  readonly spells: boolean;
  /** In a spelling, the cell that the next letter goes in. */
  readonly nextBlank: number | null;
  /** The key for that cell, just after it was asked for. */
  readonly nextLetter: string | null;
  /** The word is spoken, where there is a voice. Its text never passes through a view. */
  readonly isSpoken: boolean;
  /** Its player may not be able to read. */
  readonly noReading: boolean;
  /** Null until it is asked for or the round is over. */
  readonly clue: string | null;
  readonly hasHiddenClue: boolean;
  /** The hint that the last move asked for, if it did. */
  readonly hint: Hint | null;
  readonly helped: boolean;
  readonly offersAdvice: boolean;
  readonly gaveUp: boolean;
  readonly timedOut: boolean;
  readonly evil: boolean;
  readonly lang: string;
  readonly strict: boolean;
  readonly isRightToLeft: boolean;
  readonly mode: Mode;
  readonly category: string | null;
  readonly list: string | null;
  readonly art: Art | null;
}

export interface GameView {
  readonly screen: Screen;
  readonly round: RoundView | null;
}

/** The secrecy boundary: built field by field, so that nothing reaches a front end by accident. */
export function viewOf(game: Game): GameView {
  const { round } = game.context;
  return { screen: game.value, round: round && roundView(round, game.value) };
}

// A snapshot never changes, and a room looks at each board several times a guess.
const rounds = new WeakMap<Game, RoundView>();

/** For a game that is known to have a round. */
export function roundOf(game: Game): RoundView {
  const round = rounds.get(game) ?? viewOf(game).round;
  if (!round) throw new Error(`There is no round on the screen "${game.value}".`);
  rounds.set(game, round);
  return round;
}

function roundView(round: Round, screen: Screen): RoundView {
  const { setup, moves } = round;
  const { maxMisses, alphabet, evil, noAdvice, spell: spells = false, say } = setup.rules;
  const { cells, attempts, spent, misses } = boardOf(round);
  const { article = "" } = setup;
  const given = spell(article, alphabet).map(({ text }) => ({ text, isLetter: false }));
  const isOver = screen === "won" || screen === "lost";
  const showsClue = isOver || isClueShown(round);
  const last = moves.at(-1);
  const hint = last?.type === "hint.given" ? last.hint : null;
  const blank = cells.findIndex(({ text }) => text === null);
  const [nextLetter = null] =
    hint?.kind === "next" ? (spell(round.word, alphabet)[blank]?.keys ?? "") : "";
  return {
    outcome: isOver ? screen : "unfinished",
    cells: [...given, ...cells],
    given: given.length,
    keys: [...alphabet.letters].map((letter) => keyFor(letter, spent)),
    attempts,
    misses,
    maxMisses,
    chancesLeft: maxMisses - misses,
    word: isOver ? article + round.word : null,
    shownWord: screen === "looking" ? article + round.word : null,
    spells,
    nextBlank: spells && screen === "playing" ? given.length + blank : null,
    nextLetter,
    isSpoken: say === true,
    noReading: setup.rules.noReading === true,
    clue: isOver ? (setup.clue ?? null) : clueInPlay(round),
    hasHiddenClue: !showsClue && setup.clue !== undefined,
    hint,
    helped: moves.some((move) => move.type === "hint.given"),
    offersAdvice: !noAdvice,
    gaveUp: last?.type === "round.conceded",
    timedOut: last?.type === "time.expired",
    evil: evil === true,
    lang: alphabet.lang,
    strict: alphabet.strict === true,
    isRightToLeft: isRightToLeft(setup.word),
    mode: setup.mode,
    category: setup.category ?? null,
    list: setup.list ?? null,
    art: setup.art ?? null,
  };
}

/** What a player who does not know the word yet may see of its clue. */
export function clueInPlay(round: Round): string | null {
  const { clue, rules } = round.setup;
  return clue !== undefined && isClueShown(round)
    ? blankWord(clue, round.word, rules.alphabet.lang)
    : null;
}

export function keyFor(letter: string, attempts: readonly Attempt[]): Key {
  const tried = attempts.find(({ kind, text }) => kind === "letter" && text === letter);
  if (!tried) return { letter, state: "untried" };
  return { letter, state: tried.hit ? "hit" : "missed" };
}

/** The word as the game writes it: `_a___a_`. */
export function patternOf({ cells }: Pick<RoundView, "cells">): string {
  return cells.map((cell) => cell.text ?? "_").join("");
}

/** What a player knows of the round's alphabet: its language and its keys. */
export function alphabetOf({
  lang,
  keys,
  strict,
}: RoundView): Pick<Alphabet, "lang" | "letters" | "strict"> {
  return { lang, strict, letters: keys.map((key) => key.letter).join("") };
}
