import * as v from "valibot";
import { Move, Setup } from "../round/events.ts";
import { ruleSchemas } from "../rules/rules.ts";
import { RULES, TIME_LIMITS, WORD_LIMITS } from "../rules/table.ts";
import { type Infer, Language, Text } from "../schema.ts";

export const MATCH_LIMITS = {
  players: { min: 1, max: 8 },
  words: WORD_LIMITS,
  seconds: TIME_LIMITS,
  nameLength: 30,
} as const;

export const Seconds = RULES.seconds.schema;

/** What the players' own words are played by. */
export type DuelRules = Infer<typeof DuelRules>;
export const DuelRules = v.strictObject({
  ...ruleSchemas(),
  lang: Language,
  misses: RULES.misses.schema,
});

/** The settings that a deck was dealt by, so that another like it can be. */
const DealtBy = v.strictObject({
  ...ruleSchemas(),
  lang: Language,
  category: v.optional(Text),
  level: v.optional(Text),
  shortest: v.optional(v.number()),
  longest: v.optional(v.number()),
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
  /** Only a deck from a bank has this. */
  dealtBy: v.optional(DealtBy),
  duel: v.optional(DuelRules),
  /** A room's board has no deck either: the room deals it one word at a time. Never stored. */
  isDealtByRoom: v.optional(v.boolean()),
  /** A word that takes longer is lost. */
  seconds: v.optional(Seconds),
  /** The first lost word ends the match. */
  survival: v.optional(v.boolean()),
  /** In a survival of several, a lost word puts out only its guesser, and a won one is a point. */
  knockout: v.optional(v.boolean()),
  /** Who guesses each word of the deck, where they do not simply take turns. */
  turns: v.optional(v.array(v.number())),
  /** The deck keeps its order when it is played again. */
  inOrder: v.optional(v.boolean()),
  /** The words that the solver and an evil host choose among, kept once for the whole deck. */
  rivals: v.optional(v.array(Text)),
  /** The key of the challenge that the deck came from. */
  challenge: v.optional(Text),
  /** The id of the homework that the challenge is. */
  assignment: v.optional(Text),
  /** The address that its result goes to. */
  handIn: v.optional(Text),
  /** The id of the finished challenge that it practises or plays again. */
  follows: v.optional(Text),
});

/** The facts of a match, and its only record. Its rounds' moves are among them. */
export type MatchEvent = Infer<typeof MatchEvent>;
export const MatchEvent = v.variant("type", [
  ...Move.options,
  /** `at` is in milliseconds since 1970. A word that is not from a deck brings its `setup`. */
  v.object({ type: v.literal("word.started"), at: v.number(), setup: v.optional(Setup) }),
  /** The word in play went out of sight, or came back. */
  v.object({ type: v.literal("clock.stopped"), at: v.number() }),
  v.object({ type: v.literal("clock.started"), at: v.number() }),
  v.object({ type: v.literal("player.renamed"), player: v.number(), name: Text }),
  /** Its challenge was opened again, by a link that sends the result elsewhere. */
  v.object({ type: v.literal("match.readdressed"), handIn: v.optional(Text) }),
  v.object({ type: v.literal("match.ended") }),
  MatchStarted,
]);
