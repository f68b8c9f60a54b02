import { Hosting, type Infer } from "@hangman/engine";
import * as v from "valibot";
import { MatchOptions } from "./dealing/match-options.ts";
import { WordChoice } from "./settings.ts";

const command = <Type extends string, Fields extends v.ObjectEntries>(
  type: Type,
  fields: Fields,
): v.ObjectSchema<Fields & { type: v.LiteralSchema<Type, undefined> }, undefined> =>
  v.object({ ...fields, type: v.literal(type) });

const typed = { typed: v.string() };
const id = { id: v.optional(v.string()) };

/** These only change the screen. */
export type Navigating = Infer<typeof Navigating>;
export const Navigating = v.variant("type", [
  command("menu", {}),
  command("howto", {}),
  command("exit", {}),
  /** Leaves a review for the screen that it was opened from. */
  command("back", {}),
]);

/** These deal or load something to play. Whatever was in play stays saved, and can be resumed. */
export type Opening = Infer<typeof Opening>;
export const Opening = v.variant("type", [
  /** "Start game": a round by the settings or, between a match's words, the next of them. */
  command("start", {}),
  /** Answers the question of how long the word is to be. */
  command("length", typed),
  /** More of what has just ended: a round, a word to practise, or the whole match. */
  command("again", {}),
  command("daily", { date: v.optional(v.string()), edition: v.optional(v.string()) }),
  command("practise", {}),
  /** Anything that is saved, finished or not. By default, the unfinished one last played. */
  command("resume", id),
  /** From the words of the settings, from another of the player's lists, or from `words`. */
  command("match", {
    ...MatchOptions.entries,
    list: v.optional(v.string()),
    words: v.optional(WordChoice),
  }),
  /**
   * Takes a code or its link, and goes on where it stood if it was opened before. On a device that
   * `isShared`, a list goes on only for the player who is named, and without one it shows its intro.
   */
  command("challenge", {
    ...MatchOptions.entries,
    code: v.string(),
    isShared: v.optional(v.boolean()),
  }),
  command("duel", MatchOptions.entries),
  /** A new match of the words that one lost: by default the match in view, or else the newest. */
  command("retry", id),
  /** The computer guesses. It asks for the word's shape first. */
  command("guessing", {}),
  command("shape", typed),
  command("review", id),
]);

/** These become events of what is in play, or are refused. */
export type Acting = Infer<typeof Acting>;
export const Acting = v.variant("type", [
  /** A letter, `=answer`, `?` or `!`. An empty one covers a word that is on show. */
  command("move", typed),
  /** The device could not say the word in play. */
  command("unheard", {}),
  /** Goes on in a match: to the next word, to the setting of one, or to the report. */
  command("next", {}),
  command("set-word", { word: v.string(), clue: v.optional(v.string()) }),
  command("rename", { name: v.string() }),
  /** Ends a match between two words. */
  command("end", {}),
  /** The positions of the letter that the computer asked for, such as `1 3`, or none. */
  command("places", typed),
  command("undo", {}),
]);

/** What a player may say. The host's part, such as an evil host's word or the time, is added later. */
export type Command = Infer<typeof Command>;
export const Command = v.variant("type", [
  Navigating,
  Opening,
  Acting,
  Hosting,
  /** Goes to a step of a review, from 0. Past either end, it stops there. */
  command("step", { to: v.number() }),
]);
