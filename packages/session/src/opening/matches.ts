import {
  cleanText,
  InputError,
  MATCH_LIMITS,
  type MatchStarted,
  matchChart,
  pickRules,
} from "@hangman/engine";
import { type MatchLog, NO_HISTORY, newLogId } from "@hangman/journal";
import { dealtBy, likeMatch } from "../dealing/dealt-by.ts";
import { type Deck, deckOf, shuffled } from "../dealing/deck.ts";
import { duelRules } from "../dealing/duel.ts";
import type { MatchOptions } from "../dealing/match-options.ts";
import { dueSetups } from "../dealing/practice.ts";
import { type Words, wordsFor } from "../dealing/words.ts";
import { type Draft, opened, openedUnchanged } from "../flow/facts.ts";
import { advanced, type MatchPlay, matchOf, missedWords } from "../flow/play.ts";
import { readMatch } from "../report.ts";
import { DEFAULT_SETTINGS, NO_FILTERS, type Settings } from "../settings.ts";
import { historyIfAny, type Opener } from "./opener.ts";
import { matchPlay, resume } from "./resume.ts";

type MatchRules = Omit<MatchStarted, "type">;

/** Nothing is saved before the first word starts, so a look at a match leaves no trace. */
async function newMatch(opener: Opener, rules: MatchRules): Promise<MatchPlay> {
  const { ports } = opener;
  const id = newLogId("match", ports.now(), ports.random);
  const log = { id, records: [], state: matchChart.initial() };
  const empty: MatchPlay = { kind: "match", log };
  const started = advanced(empty, { ...rules, type: "match.started" }, ports.now());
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

export async function match(opener: Opener, options: MatchOptions, list?: string): Promise<Draft> {
  const own = { ...NO_FILTERS, list, word: undefined, practice: undefined };
  const settings = { ...opener.settings, ...(list !== undefined && own), ...pickRules(options) };
  const dealt = await deckBy(opener, settings, options);
  const by = dealt.deck[0]?.mode === "bank" ? dealtBy(settings, options) : undefined;
  const rules = { ...rulesOf(dealt, options), dealtBy: by };
  return { ...(await atFirstWord(opener, rules)), warnings: dealt.warnings };
}

export async function duel(opener: Opener, options: MatchOptions): Promise<Draft> {
  const { players = ["", ""], seconds } = options;
  const rules = rulesOf({ deck: [] }, { players, seconds });
  const duel = duelRules(opener.settings, options);
  return openedUnchanged(await newMatch(opener, { ...rules, duel }));
}

/** The newest match of a challenge that these players began. A lone nameless one takes the name. */
async function begunBefore(opener: Opener, key: string, names?: string[]): Promise<Draft | null> {
  const begun = (await historyIfAny(opener)).matches.filter(({ challenge }) => challenge === key);
  const playedBy = (wanted: string[]): string | undefined =>
    begun.find(({ players }) => players.map(({ name }) => name).join("\n") === wanted.join("\n"))
      ?.id;
  const same = names ? playedBy(names) : begun[0]?.id;
  if (same !== undefined) return resume(opener, same);
  const [name, ...others] = names ?? [];
  const nameless = playedBy([""]);
  if (name === undefined || others.length > 0 || nameless === undefined) return null;
  const play = await matchPlay(opener, await readMatch(opener.ports.journal, nameless));
  return opened(advanced(play, { type: "player.renamed", player: 0, name }, opener.ports.now()));
}

/** A challenge brings its own rules, so that it plays the same for everyone in both apps. */
export async function challenge(opener: Opener, code: string, asked: MatchOptions): Promise<Draft> {
  const { keyOf, parseCode } = await import("@hangman/challenge");
  const shared = parseCode(code);
  const key = keyOf(shared, asked);
  const earlier = await begunBefore(opener, key, asked.players?.map(cleanText));
  if (earlier) return earlier;

  const { entries, title, isList, lang } = shared;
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
  const rules = { ...rulesOf(dealt, options), challenge: key, assignment: shared.assignment };
  // A list says what it is first, and no clock runs before its player is ready.
  if (isList || options.seconds) return openedUnchanged(await newMatch(opener, rules));
  return atFirstWord(opener, rules);
}

/** The same players and rules, with new words if those came from a bank. */
export async function matchAgain(opener: Opener, { state }: MatchLog): Promise<Draft> {
  const { rules, players } = state.context;
  const { deck, survival, inOrder } = rules;
  if (rules.duel) return openedUnchanged(await newMatch(opener, { ...rules, players }));
  if (deck[0]?.mode === "bank") {
    const { settings, options } = likeMatch(rules);
    const { seed } = opener.settings;
    return match({ ...opener, settings: { ...settings, seed } }, { ...options, players });
  }
  const order =
    survival || inOrder ? deck : shuffled(deck, opener.dealer.randomFor(opener.settings));
  return atFirstWord(opener, { ...rules, players, deck: order });
}

export async function retry(opener: Opener, id?: string): Promise<Draft> {
  const inView = id === undefined ? matchOf(opener.shown.play) : null;
  const missedIn = inView ?? (await readMatch(opener.ports.journal, id)).state;
  const { rules, players } = missedIn.context;
  const deck = missedWords(missedIn);
  if (deck.length === 0) throw new InputError("no-missed-words");
  const { title, seconds, rivals, inOrder } = rules;
  return atFirstWord(opener, { title, players, deck, seconds, rivals, inOrder });
}
