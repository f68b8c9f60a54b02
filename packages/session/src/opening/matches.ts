import {
  cleanText,
  InputError,
  isMissed,
  MATCH_LIMITS,
  type MatchStarted,
  matchChart,
  type Notice,
  notice,
  overridesIn,
  pickRules,
} from "@hangman/engine";

import { type MatchLog, type MatchSummary, NO_HISTORY, newLogId } from "@hangman/journal";
import type { Opening } from "../commands.ts";
import { dealtBy, likeMatch } from "../dealing/dealt-by.ts";
import { type Deck, deckOf, shuffled } from "../dealing/deck.ts";
import { duelRules } from "../dealing/duel.ts";
import { withEqualTurns } from "../dealing/equal-turns.ts";
import type { MatchOptions } from "../dealing/match-options.ts";
import { dueSetups } from "../dealing/practice.ts";
import { type Words, wordsFor } from "../dealing/words.ts";
import { type Draft, opened, openedUnchanged } from "../flow/facts.ts";
import { advanced, type MatchPlay, missedWords, type Try } from "../flow/play.ts";
import { readMatch } from "../report.ts";
import { DEFAULT_SETTINGS, type Settings, type WordChoice, wordChoiceIn } from "../settings.ts";
import { historyIfAny, type Opener } from "./opener.ts";
import { matchPlay } from "./saved-match.ts";

type MatchRules = Omit<MatchStarted, "type">;

/** A deck is not saved before its first word starts, so a look at a match leaves no trace. */
async function newMatch(opener: Opener, rules: MatchRules): Promise<MatchPlay> {
  const { ports } = opener;
  const id = newLogId("match", ports.now(), ports.random);
  const log = { id, records: [], state: matchChart.initial() };
  const empty: MatchPlay = { kind: "match", log };
  const started = advanced(empty, { ...withEqualTurns(rules), type: "match.started" }, ports.now());
  return matchPlay(opener, started.log);
}

async function atFirstWord(opener: Opener, rules: MatchRules): Promise<Draft> {
  const [play, time] = [await newMatch(opener, rules), opener.ports.now()];
  return opened(advanced(play, { type: "word.started", at: time.getTime() }, time));
}

function rulesOf({ warnings, ...deck }: Deck, options: MatchOptions): MatchRules {
  const { players = [""], seconds, survival } = options;
  return { ...deck, players: players.map(cleanText), seconds, survival: survival || undefined };
}

/** Tells of a number of words that was changed for the sake of equal turns. */
function ifEvened(count = 0, wanted = count): Notice[] {
  return count === wanted ? [] : [notice("equal-turns", { count, wanted })];
}

async function deckBy(opener: Opener, settings: Settings, options: MatchOptions): Promise<Deck> {
  const { ports, dealer } = opener;
  const isSeeded = settings.seed !== undefined && !settings.practice;
  const history = isSeeded ? NO_HISTORY : await historyIfAny(opener);
  if (settings.practice) {
    const count = options.rounds ?? MATCH_LIMITS.words.max;
    return { deck: await dueSetups(ports, history, settings, count) };
  }
  const random = dealer.randomFor(settings);
  return deckOf(ports, await wordsFor(ports, settings), { settings, options, history, random });
}

type MatchWish = MatchOptions & { readonly list?: string; readonly words?: WordChoice };

export async function match(
  opener: Opener,
  { list, words, ...options }: MatchWish,
): Promise<Draft> {
  const chosen = list === undefined ? words : { lang: opener.settings.lang, list };
  const settings = {
    ...opener.settings,
    ...(chosen && wordChoiceIn(chosen)),
    ...overridesIn(options),
  };
  const rounds = options.rounds && Math.max(options.rounds, options.players?.length ?? 1);
  const dealt = await deckBy(opener, settings, { ...options, rounds });
  const by = dealt.deck[0]?.mode === "bank" ? dealtBy(settings, options) : undefined;
  const rules = withEqualTurns({ ...rulesOf(dealt, options), dealtBy: by });
  const wanted = options.rounds ?? (by ? undefined : dealt.deck.length);
  const isEvened = rules.deck.length < dealt.deck.length || rounds !== options.rounds;
  const warnings = isEvened ? ifEvened(rules.deck.length, wanted) : dealt.warnings;
  return { ...(await atFirstWord(opener, rules)), warnings };
}

export async function duel(opener: Opener, options: MatchOptions): Promise<Draft> {
  const { players = ["", ""], seconds } = options;
  const rules = rulesOf({ deck: [] }, { players, seconds });
  const play = await newMatch(opener, { ...rules, duel: duelRules(opener.settings, options) });
  const warnings = ifEvened(play.log.state.context.rules.duel?.rounds, options.rounds);
  return { ...opened(play), warnings };
}

type Asked = Extract<Opening, { readonly type: "challenge" }>;

const keyOfNames = (names: readonly string[]): string => names.join("\n").toLowerCase();
const namesIn = ({ players }: MatchSummary): string => keyOfNames(players.map(({ name }) => name));

/** The newest match that these players began. On their own device, a nameless one takes the name. */
async function begunBefore(
  opener: Opener,
  begun: readonly MatchSummary[],
  { players, isShared }: Asked,
): Promise<MatchPlay | null> {
  const names = players?.map(cleanText);
  const playOf = async ({ id }: MatchSummary): Promise<MatchPlay> =>
    matchPlay(opener, await readMatch(opener.ports.journal, id));
  const same = begun.find((match) => !names || namesIn(match) === keyOfNames(names));
  if (same) return playOf(same);
  const [name, ...others] = names ?? [];
  const nameless = begun.find((match) => namesIn(match) === "");
  if (isShared || name === undefined || others.length > 0 || !nameless) return null;
  const renamed = { type: "player.renamed", player: 0, name } as const;
  return advanced(await playOf(nameless), renamed, opener.ports.now());
}

/** The newest try of each lone player. */
function triesAmong(begun: readonly MatchSummary[]): Try[] {
  return begun.flatMap((match) => {
    const [player, other] = match.players;
    const isNewest = match === begun.find((one) => namesIn(one) === namesIn(match));
    if (!player || other || !isNewest) return [];
    return { name: player.name, played: player.played, finished: match.finished };
  });
}

/** The link in hand says where the result goes, as the teacher may have corrected that. */
function readdressed(play: MatchPlay, handIn: string | undefined, time: Date): Draft {
  const { state, records, stored } = play.log;
  if (state.context.rules.handIn !== handIn)
    return opened(advanced(play, { type: "match.readdressed", handIn }, time));
  return stored === records.length ? openedUnchanged(play) : opened(play);
}

/** A challenge brings its own rules, so that it plays the same for everyone in both apps. */
export async function challenge(opener: Opener, asked: Asked): Promise<Draft> {
  const { keyOf, parseCode } = await import("@hangman/challenge");
  const shared = parseCode(asked.code);
  const { entries, title, isList, lang, assignment, handIn } = shared;
  const key = keyOf(shared, asked);
  const begun = (await historyIfAny(opener)).matches.filter(({ challenge }) => challenge === key);
  const isWork = isList || handIn !== undefined;
  const asksWho = isWork && asked.isShared && !asked.players;
  const earlier = !asksWho && (await begunBefore(opener, begun, asked));
  if (earlier) return readdressed(earlier, handIn, opener.ports.now());

  const words: Words = isList
    ? { mode: "list", lang, pool: entries, list: { title, entries } }
    : { mode: "challenge", lang, pool: entries };
  const options = { players: asked.players, ...pickRules(asked, "match"), ...shared.rules };
  const dealt = await deckOf(opener.ports, words, {
    settings: DEFAULT_SETTINGS,
    options,
    history: NO_HISTORY,
    random: opener.dealer.randomFor(opener.settings),
  });
  const rules = { ...rulesOf(dealt, options), challenge: key, assignment, handIn };
  // A list says what it is first, and no clock runs before its player is ready.
  if (!isWork && !options.seconds) return atFirstWord(opener, rules);
  const tries = asksWho ? triesAmong(begun) : undefined;
  return openedUnchanged({ ...(await newMatch(opener, rules)), tries });
}

/** The result that must stay within reach of whatever is played after this match. */
function resultBehind({ id, state }: MatchLog): string | undefined {
  const { rules, results } = state.context;
  return rules.challenge && state.matches("finished") && results.length > 0 ? id : rules.follows;
}

/** The same players and rules, with new words if those came from a bank. */
export async function matchAgain(opener: Opener, log: MatchLog): Promise<Draft> {
  const { rules, players } = log.state.context;
  const { deck, survival, inOrder, turns } = rules;
  if (rules.duel) return opened(await newMatch(opener, { ...rules, players }));
  if (deck[0]?.mode === "bank") {
    const { settings, options } = likeMatch(rules);
    const { seed } = opener.settings;
    return match({ ...opener, settings: { ...settings, seed } }, { ...options, players });
  }
  const order =
    survival || inOrder || turns ? deck : shuffled(deck, opener.dealer.randomFor(opener.settings));
  return atFirstWord(opener, { ...rules, players, deck: order, follows: resultBehind(log) });
}

export async function retry(opener: Opener, id?: string): Promise<Draft> {
  const { play } = opener.shown;
  const isInView = id === undefined && play?.kind === "match";
  const log = isInView ? play.log : await readMatch(opener.ports.journal, id);
  const { rules, players, results } = log.state.context;
  const deck = missedWords(log.state);
  if (deck.length === 0) throw new InputError("no-missed-words");
  const { title, seconds, rivals, inOrder } = rules;
  const follows = resultBehind(log);
  const missedBy = results.filter(isMissed).map(({ player }) => player);
  const turns = players.length > 1 ? missedBy : undefined;
  return atFirstWord(opener, { title, players, deck, turns, seconds, rivals, inOrder, follows });
}
