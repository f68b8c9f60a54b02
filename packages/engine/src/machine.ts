import { assign, setup } from "xstate";
import { boardOf } from "./board.ts";
import { refusalOf } from "./refusal.ts";
import type { GameEvent, Move, Round, RoundStarted } from "./types.ts";

interface Context {
  readonly round: Round | null;
}

const game = setup({
  types: { context: {} as Context, events: {} as GameEvent },
  guards: {
    isAllowed: ({ context, event }) => refusalOf(context.round, event as Move) === null,
    isSolved: ({ context: { round } }) => round !== null && boardOf(round).solved,
    isOutOfChances: ({ context: { round } }) =>
      round !== null && boardOf(round).misses >= round.setup.rules.maxMisses,
    hasGivenUp: ({ context }) => context.round?.moves.at(-1)?.type === "round.conceded",
  },
  actions: {
    beginRound: assign(({ event }) => {
      const started = event as RoundStarted;
      return { round: { setup: started, word: started.word, moves: [] } };
    }),
    recordMove: assign(({ context: { round }, event }) => {
      const move = event as Move;
      const swapped = "word" in move ? move.word : undefined;
      return {
        round: round && { ...round, word: swapped ?? round.word, moves: [...round.moves, move] },
      };
    }),
    putRoundAway: assign({ round: null }),
  },
});

const recordIfAllowed = { guard: "isAllowed", actions: "recordMove" } as const;

const menuChoices = {
  "howto.opened": "howto",
  "round.started": { target: "playing", guard: "isAllowed", actions: "beginRound" },
  "game.exited": "goodbye",
} as const;

/** The whole game. No app decides a hit, a miss, a win or the next screen. */
export const machine = game.createMachine({
  id: "hangman",
  initial: "menu",
  context: { round: null },
  states: {
    menu: { entry: "putRoundAway", on: menuChoices },
    howto: { entry: "putRoundAway", on: { ...menuChoices, "menu.opened": "menu" } },
    playing: {
      on: {
        "letter.guessed": recordIfAllowed,
        "answer.tried": recordIfAllowed,
        "hint.given": recordIfAllowed,
        "round.conceded": recordIfAllowed,
        "menu.opened": "menu",
      },
      always: [
        { guard: "isSolved", target: "won" },
        { guard: "isOutOfChances", target: "lost" },
        { guard: "hasGivenUp", target: "lost" },
      ],
    },
    won: { on: { ...menuChoices, "menu.opened": "menu" } },
    lost: { on: { ...menuChoices, "menu.opened": "menu" } },
    goodbye: { entry: "putRoundAway", on: { "menu.opened": "menu" } },
  },
});
