import type { SnapshotFrom } from "xstate";
import type { Command } from "../commands.ts";
import { NOTHING } from "./facts.ts";
import { flow } from "./setup.ts";

const opens = (as?: Command["type"]) => ({ actions: { type: "open", params: { as } } }) as const;
const plays = (as?: Command["type"]) => ({ actions: { type: "play", params: { as } } }) as const;

const toWord = [
  { guard: "isWordInPlay", target: "playing" },
  { guard: "isWordWon", target: "won" },
  { guard: "isWordLost", target: "lost" },
] as const;

/** A word in play is left only for the menu, so that a second tap cannot lose it. */
const playing = {
  on: {
    move: plays(),
    unheard: { guard: "restsOnVoice", ...plays() },
    ...{ howto: undefined, exit: undefined, start: undefined, again: undefined, retry: undefined },
  },
} as const;

/** An ended match cannot go on, and its report shows once that is saved. */
const end = { guard: "goesOn", target: "report", ...plays() } as const;

const wordResult = {
  tags: "menu",
  on: {
    next: [
      { guard: "isFinished", target: "report" },
      { guard: "isDuel", target: "setting" },
      plays(),
    ],
    "set-word": { guard: "duelGoesOn", ...plays() },
    end,
  },
} as const;

/**
 * Which screen is up, and what it offers. Each state without children is a screen. A command that
 * needs work only names it: the session does it, saves it, and comes back with a fact.
 */
export const flowMachine = flow.createMachine({
  id: "flow",
  initial: "game",
  context: NOTHING,
  on: {
    menu: ".game.menu",
    howto: ".game.howto",
    exit: ".game.goodbye",
    start: opens(),
    again: opens("start"),
    retry: { guard: "mayHaveMissedWords", ...opens() },
    ...{ daily: opens(), practise: opens(), resume: opens(), review: opens() },
    ...{ match: opens(), challenge: opens(), duel: opens(), guessing: opens(), shape: opens() },
    "length.asked": { target: ".game.length", actions: ["putAway", "take"] },
    "shape.asked": { target: ".game.shape", actions: ["putAway", "take"] },
    "play.opened": { target: ".game.arriving", actions: "take" },
    "review.opened": { target: ".review", actions: "take" },
    "details.found": { actions: "take" },
  },
  states: {
    game: {
      initial: "menu",
      states: {
        menu: { tags: "menu", entry: "putAway" },
        howto: { tags: "menu", entry: "putAway" },
        goodbye: { entry: "putAway" },
        length: { on: { length: opens() } },
        shape: {},
        arriving: {
          always: [
            { guard: "isLongMatchOver", target: "match.report" },
            { guard: "isMatch", target: "match" },
            { guard: "isGuessing", target: "guessing" },
            { target: "round" },
          ],
        },
        round: {
          initial: "judging",
          on: {
            "play.moved": { target: ".judging", actions: "take" },
            again: [{ guard: "isPractice", ...opens("practise") }, opens("start")],
          },
          states: {
            judging: { always: toWord },
            playing,
            won: { tags: "menu" },
            lost: { tags: "menu" },
          },
        },
        match: {
          initial: "judging",
          on: {
            "play.moved": { target: ".judging", actions: "take" },
            howto: ".howto",
            rename: plays(),
            again: opens(),
            // A match goes on to its end, and a shared list begins anew, before the settings have a say.
            start: [
              { guard: "duelGoesOn", target: ".setting" },
              { guard: "goesOn", ...plays("next") },
              { guard: "isSharedList", ...opens("again") },
            ],
          },
          states: {
            judging: {
              always: [...toWord, { guard: "isDuel", target: "setting" }, { target: "intro" }],
            },
            intro: { on: { next: plays(), end } },
            setting: { on: { "set-word": plays(), end } },
            playing,
            won: wordResult,
            lost: wordResult,
            howto: { tags: "menu" },
            report: {
              tags: "menu",
              on: { "play.moved": { guard: "staysFinished", actions: "take" } },
            },
          },
        },
        guessing: {
          on: {
            "play.moved": { actions: "take" },
            places: { guard: "isAsking", ...plays() },
            undo: { guard: "hasAnswers", ...plays() },
            again: opens("guessing"),
          },
        },
        before: { type: "history", history: "deep" },
      },
    },
    review: {
      on: { step: { actions: "turnTo" }, back: "game.before", "play.moved": { actions: "take" } },
    },
  },
});

/** It holds the secrets of what is in play, so apps are given only its view. */
export type Flow = SnapshotFrom<typeof flowMachine>;
