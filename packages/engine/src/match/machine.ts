import { assertEvent, assign, initialTransition, type SnapshotFrom, setup } from "xstate";
import { type Chart, stepChart } from "../chart.ts";
import { isMove } from "../round/events.ts";
import { newGame, step } from "../round/replay.ts";
import type { MatchEvent } from "./events.ts";
import { nextSetup, type Progress, resultOf, totalWords } from "./progress.ts";
import { refusalOf } from "./refusal.ts";
import { guesserOf } from "./turns.ts";

/** `refusalOf` has a rule for each event, and the guards give those rules their names. */
const passes = ({ context, event }: { context: Progress; event: MatchEvent }): boolean =>
  refusalOf(context, event) === null;

const match = setup({
  types: { context: {} as Progress, events: {} as MatchEvent },
  guards: {
    hasPlayersAndWords: passes,
    canBeWon: passes,
    isNameFree: passes,
    roundAccepts: passes,
    isTimed: passes,
    isWordOver: ({ context }) => !context.game.hasTag("inPlay"),
    isLastWordOver: ({ context }) => context.results.length === totalWords(context.rules),
    isRunOver: ({ context: { rules, game, results } }) =>
      rules.knockout
        ? guesserOf({ rules, results }) === null
        : rules.survival === true && game.matches("lost"),
  },
  actions: {
    takeRules: assign(({ event }) => {
      assertEvent(event, "match.started");
      return { rules: event, players: event.players };
    }),
    beginWord: assign(({ context, event }) => {
      assertEvent(event, "word.started");
      const { seconds } = context.rules;
      const next = nextSetup(context, event.setup);
      return {
        game: (next && step(context.game, { ...next, type: "round.started" })) ?? context.game,
        deadline: seconds === undefined ? null : event.at + seconds * 1000,
      };
    }),
    stopClock: assign(({ context, event }) => {
      assertEvent(event, "clock.stopped");
      return { deadline: null, timeKept: Math.max(0, (context.deadline ?? 0) - event.at) };
    }),
    startClock: assign(({ context, event }) => {
      assertEvent(event, "clock.started");
      return { deadline: event.at + (context.timeKept ?? 0), timeKept: null };
    }),
    playMove: assign({
      game: ({ context: { game }, event }) => (isMove(event) && step(game, event)) || game,
    }),
    scoreWord: assign(({ context }) => ({
      results: [...context.results, resultOf(context)],
      deadline: null,
    })),
    rename: assign(({ context, event }) => {
      assertEvent(event, "player.renamed");
      return { players: context.players.with(event.player, event.name) };
    }),
    readdress: assign(({ context, event }) => {
      assertEvent(event, "match.readdressed");
      return { rules: { ...context.rules, handIn: event.handIn } };
    }),
  },
});

const playInRound = { guard: "roundAccepts", actions: "playMove" } as const;
const amending = {
  "player.renamed": { guard: "isNameFree", actions: "rename" },
  "match.readdressed": { actions: "readdress" },
} as const;

/** Words one after another, each played by the round's own machine. */
export const matchMachine = match.createMachine({
  id: "match",
  initial: "unstarted",
  // A value, because `transition` would call a function again for every event.
  context: {
    rules: { type: "match.started", players: [], deck: [] },
    players: [],
    game: newGame(),
    deadline: null,
    timeKept: null,
    results: [],
  },
  states: {
    unstarted: {
      on: {
        "match.started": { target: "between", guard: "hasPlayersAndWords", actions: "takeRules" },
      },
    },
    between: {
      on: {
        "word.started": { target: "playing", guard: "canBeWon", actions: "beginWord" },
        "match.ended": "finished",
        ...amending,
      },
      always: [
        { guard: "isLastWordOver", target: "finished" },
        { guard: "isRunOver", target: "finished" },
      ],
    },
    playing: {
      tags: "inPlay",
      on: {
        "letter.guessed": playInRound,
        "answer.tried": playInRound,
        "hint.given": playInRound,
        "word.covered": playInRound,
        "voice.failed": playInRound,
        "round.conceded": playInRound,
        "time.expired": { guard: "isTimed", actions: "playMove" },
        "clock.stopped": { target: "paused", guard: "isTimed", actions: "stopClock" },
        ...amending,
      },
      always: { guard: "isWordOver", target: "between", actions: "scoreWord" },
    },
    paused: {
      tags: "inPlay",
      on: { "clock.started": { target: "playing", actions: "startClock" } },
    },
    finished: { on: amending },
  },
});

/** It holds the deck, so front ends are given `matchViewOf(match)` instead. */
export type Match = SnapshotFrom<typeof matchMachine>;

export const matchChart: Chart<Match, MatchEvent> = {
  initial: () => initialTransition(matchMachine)[0],
  step: stepChart,
  whyRefused: ({ context }, event) => refusalOf(context, event),
};
