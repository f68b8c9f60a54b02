import * as v from "valibot";
import { MISS_LIMITS, Move, Setup } from "../round/events.ts";
import { type Infer, Language, Text, wholeNumber } from "../schema.ts";

export const MATCH_LIMITS = {
  players: { min: 1, max: 8 },
  words: { min: 1, max: 1_000 },
  seconds: { min: 1, max: 3_600 },
  nameLength: 30,
} as const;

export const Seconds = wholeNumber(MATCH_LIMITS.seconds);
export const WordCount = wholeNumber(MATCH_LIMITS.words);
/** With `auto`, a shorter word gets more misses. */
export const Misses = v.union([wholeNumber(MISS_LIMITS), v.literal("auto")]);

/** What the players' own words are played by. Without `rounds`, a duel lasts until it is ended. */
export type DuelRules = Infer<typeof DuelRules>;
export const DuelRules = v.object({
  lang: Language,
  misses: Misses,
  clues: v.boolean(),
  strictAccents: v.optional(v.boolean()),
  givesArticles: v.optional(v.boolean()),
  rounds: v.optional(WordCount),
});

/** A list, homework, teams, a timed run and a duel differ only in these rules. */
export type MatchStarted = Infer<typeof MatchStarted>;
const MatchStarted = v.object({
  type: v.literal("match.started"),
  title: v.optional(Text),
  /** In the order of their turns. A player who gave no name has an empty one. */
  players: v.array(Text),
  /** The words in the order that they are played. A duel has none: its players set them. */
  deck: v.array(Setup),
  duel: v.optional(DuelRules),
  /** A room's board has no deck either: the room deals it one word at a time. Never stored. */
  isDealtByRoom: v.optional(v.boolean()),
  /** A word that takes longer is lost. */
  seconds: v.optional(Seconds),
  /** The first lost word ends the match. */
  survival: v.optional(v.boolean()),
  /** The words that the solver and an evil host choose among, kept once for the whole deck. */
  rivals: v.optional(v.array(Text)),
  /** The key of the challenge that the deck came from. */
  challenge: v.optional(Text),
});

/** The facts of a match, and its only record. Its rounds' moves are among them. */
export type MatchEvent = Infer<typeof MatchEvent>;
export const MatchEvent = v.variant("type", [
  ...Move.options,
  /** `at` is in milliseconds since 1970. A word that is not from a deck brings its `setup`. */
  v.object({ type: v.literal("word.started"), at: v.number(), setup: v.optional(Setup) }),
  v.object({ type: v.literal("player.renamed"), player: v.number(), name: Text }),
  v.object({ type: v.literal("match.ended") }),
  MatchStarted,
]);
