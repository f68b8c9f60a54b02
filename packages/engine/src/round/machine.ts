import { assertEvent, assign, setup } from "xstate";
import { boardOf } from "./board.ts";
import { isWordOnShow } from "./cues.ts";
import { type GameEvent, isMove, type Round } from "./events.ts";
import { refusalOf } from "./refusal.ts";

interface Context {
  readonly round: Round | null;
}

/** `refusalOf` has a rule for each event, and the guards give those rules their names. */
const passes = ({ context, event }: { context: Context; event: GameEvent }): boolean =>
  refusalOf(context.round, event) === null;

const game = setup({
  types: { context: {} as Context, events: {} as GameEvent, tags: {} as "inPlay" },
  guards: {
    canBeWon: passes,
    isNewLetter: passes,
    isNewAnswer: passes,
    isHintOnOffer: passes,
    restsOnVoice: passes,
    isWordOnShow: ({ context: { round } }) => round !== null && isWordOnShow(round),
    isSolved: ({ context: { round } }) => round !== null && boardOf(round).solved,
    isOutOfChances: ({ context: { round } }) =>
      round !== null && boardOf(round).misses >= round.setup.rules.maxMisses,
  },
  actions: {
    beginRound: assign(({ event }) => {
      assertEvent(event, "round.started");
      return { round: { setup: event, word: event.word, moves: [] } };
    }),
    recordMove: assign(({ context: { round }, event }) => {
      if (!round || !isMove(event)) return {};
      const swapped = "word" in event ? event.word : undefined;
      return { round: { ...round, word: swapped ?? round.word, moves: [...round.moves, event] } };
    }),
    putRoundAway: assign({ round: null }),
  },
});

const menuChoices = {
  "howto.opened": "howto",
  "round.started": { target: "playing", guard: "canBeWon", actions: "beginRound" },
  "game.exited": "goodbye",
} as const;

const whileInPlay = {
  "voice.failed": { guard: "restsOnVoice", actions: "recordMove" },
  "round.conceded": { target: "lost", actions: "recordMove" },
  "time.expired": { target: "lost", actions: "recordMove" },
  "menu.opened": "menu",
} as const;

/** The menu and a round. No app decides a hit, a miss, a win or the next screen. */
export const machine = game.createMachine({
  id: "hangman",
  initial: "menu",
  context: { round: null },
  states: {
    menu: { entry: "putRoundAway", on: menuChoices },
    howto: { entry: "putRoundAway", on: { ...menuChoices, "menu.opened": "menu" } },
    looking: {
      tags: "inPlay",
      on: { "word.covered": { target: "playing", actions: "recordMove" }, ...whileInPlay },
    },
    playing: {
      tags: "inPlay",
      on: {
        "letter.guessed": { guard: "isNewLetter", actions: "recordMove" },
        "answer.tried": { guard: "isNewAnswer", actions: "recordMove" },
        "hint.given": { guard: "isHintOnOffer", actions: "recordMove" },
        ...whileInPlay,
      },
      always: [
        { guard: "isWordOnShow", target: "looking" },
        { guard: "isSolved", target: "won" },
        { guard: "isOutOfChances", target: "lost" },
      ],
    },
    won: { on: { ...menuChoices, "menu.opened": "menu" } },
    lost: { on: { ...menuChoices, "menu.opened": "menu" } },
    goodbye: { entry: "putRoundAway", on: { "menu.opened": "menu" } },
  },
});
