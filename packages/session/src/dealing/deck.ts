import {
  type Entry,
  MATCH_LIMITS,
  type MatchStarted,
  type Notice,
  notice,
  overridesIn,
  type Rules,
  shapeOf,
} from "@hangman/engine";
import type { History } from "@hangman/journal";
import { LEVELS, narrow, poolFor } from "@hangman/words";
import type { Ports } from "../ports.ts";
import { choiceOf, type Settings } from "../settings.ts";
import { setupFor, textsOf, thinned, type Words } from "./words.ts";

export const BANK_MATCH_WORDS = 10;
/** A survival run has at most this many easy and normal words, and the rest are hard. */
const SURVIVAL = { words: 100, easy: 5, normal: 10 };

export interface Deck extends Pick<MatchStarted, "deck" | "rivals" | "title" | "inOrder"> {
  readonly warnings?: readonly Notice[];
}

export function shuffled<Item>(items: readonly Item[], random: () => number): Item[] {
  const order = [...items];
  for (let place = order.length - 1; place > 0; place -= 1) {
    const other = Math.floor(random() * (place + 1));
    [order[place], order[other]] = [order[other] as Item, order[place] as Item];
  }
  return order;
}

/** The whole pool in the order that it is drawn: new words, and then those longest unseen. */
function freshFirst(pool: readonly Entry[], { rounds }: History, random: () => number): Entry[] {
  const age = new Map(rounds.map(({ word }, index) => [word, index] as const).reverse());
  const ageOf = ({ text }: Entry): number => age.get(text) ?? rounds.length;
  return shuffled(pool, random).sort((one, other) => ageOf(other) - ageOf(one));
}

/** The words of each level, easiest first. A level that was chosen is where a run begins. */
async function levelsOf(
  ports: Pick<Ports, "loadBank">,
  words: Words,
  settings: Settings,
): Promise<Entry[][]> {
  const levels = LEVELS.slice(LEVELS.indexOf(settings.level ?? "easy"));
  const graded = levels.map(async (level): Promise<readonly Entry[]> => {
    const choice = { ...choiceOf(settings), lang: words.lang, level };
    if (words.mode === "bank") return poolFor(ports.loadBank, choice);
    return narrow(words.list?.entries ?? words.pool, choice);
  });
  // A level may have no word.
  return (await Promise.allSettled(graded)).map((it) => ("value" in it ? [...it.value] : []));
}

/** Takes a few of each level but the last, and fills up from the hardest that has words left. */
function rising(levels: readonly Entry[][], count: number): Entry[] {
  const caps = [SURVIVAL.easy, SURVIVAL.normal, 0].slice(-levels.length);
  const shares = levels.map(({ length }, level) =>
    Math.min(length, caps[level] ?? 0, Math.round(count / levels.length)),
  );
  let room = count - shares.reduce((sum, share) => sum + share, 0);
  for (let level = levels.length - 1; level >= 0; level -= 1) {
    const share = shares[level] ?? 0;
    const more = Math.min(room, (levels[level]?.length ?? 0) - share);
    shares[level] = share + more;
    room -= more;
  }
  return levels.flatMap((entries, level) => entries.slice(0, shares[level]));
}

export interface Dealing {
  readonly settings: Settings;
  /** They override both the settings and the rules that come with the words. */
  readonly options: Rules;
  /** Words that it holds are drawn last. */
  readonly history: History;
  readonly random: () => number;
}

export async function deckOf(
  ports: Pick<Ports, "loadBank">,
  words: Words,
  dealing: Dealing,
): Promise<Deck> {
  const { settings, options, history, random } = dealing;
  const usual = options.survival ? SURVIVAL.words : BANK_MATCH_WORDS;
  const wanted = options.rounds ?? (words.mode === "bank" ? usual : words.pool.length);
  const count = Math.min(wanted, MATCH_LIMITS.words.max);
  const draw = (pool: readonly Entry[]): Entry[] => freshFirst(pool, history, random);
  const rules = { ...words.rules, ...overridesIn(options) };
  const inOrder = (words.mode === "list" && (rules.inOrder ?? settings.inOrder)) || undefined;
  async function drawn(): Promise<Entry[]> {
    if (inOrder) return words.pool.slice(0, count);
    if (options.survival) return rising((await levelsOf(ports, words, settings)).map(draw), count);
    return shuffled(draw(words.pool).slice(0, count), random);
  }
  const entries = await drawn();

  // A survival run may reach past the pool, and its keyboard must too.
  const pool = words.list ? words.pool : [...new Set([...words.pool, ...entries])];
  const all = { ...words, pool, rules };
  const deck = entries.map((entry) => setupFor(entry, all, settings));
  const shapes = new Set(textsOf(entries).map(shapeOf));
  const rivals = (): string[] => textsOf(pool).filter((word) => shapes.has(shapeOf(word)));
  const isShort = deck.length < wanted && (options.rounds !== undefined || words.mode === "list");
  return {
    deck,
    inOrder,
    title: words.list?.title ?? (settings.category && entries[0]?.category) ?? undefined,
    rivals: words.list || deck[0]?.rules.evil ? thinned(rivals(), textsOf(entries)) : undefined,
    warnings: isShort ? [notice("fewer-words", { count: deck.length, wanted })] : [],
  };
}
