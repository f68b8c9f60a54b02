import { assertEvent, assign, initialTransition, type SnapshotFrom, setup } from "xstate";
import { type Chart, stepChart } from "../chart.ts";
import { cellsOf, missedOf } from "./board.ts";
import type { GuessingEvent, Questions } from "./events.ts";
import { refusalOf } from "./refusal.ts";

/** `refusalOf` has a rule for each event, and the guards give those rules their names. */
const passes = ({ context, event }: { context: Questions; event: GuessingEvent }): boolean =>
  refusalOf(context, event) === null;

const guessing = setup({
  types: { context: {} as Questions, events: {} as GuessingEvent },
  guards: {
    isPlayableShape: passes,
    fitsBlanks: passes,
    hasAnswers: passes,
    isSolved: ({ context }) => cellsOf(context).every(({ text }) => text !== null),
    isOutOfChances: ({ context }) => missedOf(context).length >= context.rules.maxMisses,
    isOutOfLetters: ({ context }) => context.answers.length >= [...context.rules.letters].length,
  },
  actions: {
    takeRules: assign(({ event }) => {
      assertEvent(event, "guessing.started");
      return { rules: event };
    }),
    recordAnswer: assign(({ context, event }) => {
      assertEvent(event, "letter.answered");
      return { answers: [...context.answers, event] };
    }),
    dropAnswer: assign({ answers: ({ context }) => context.answers.slice(0, -1) }),
  },
});

// The last answer may have been a slip too, so it can be taken back after the end.
const undoing = {
  "answer.undone": { target: "asking", guard: "hasAnswers", actions: "dropAnswer" },
} as const;

/** The computer asks for letters, and a person marks where each one goes. */
export const guessingMachine = guessing.createMachine({
  id: "guessing",
  initial: "unstarted",
  context: {
    rules: { type: "guessing.started", shape: "", lang: "en", letters: "", maxMisses: 0 },
    answers: [],
  },
  states: {
    unstarted: {
      on: {
        "guessing.started": { target: "asking", guard: "isPlayableShape", actions: "takeRules" },
      },
    },
    asking: {
      on: { "letter.answered": { guard: "fitsBlanks", actions: "recordAnswer" }, ...undoing },
      always: [
        { guard: "isSolved", target: "solved" },
        { guard: "isOutOfChances", target: "stumped" },
        { guard: "isOutOfLetters", target: "stumped" },
      ],
    },
    solved: { on: undoing },
    stumped: { on: undoing },
  },
});

export type Guessing = SnapshotFrom<typeof guessingMachine>;

export const guessingChart: Chart<Guessing, GuessingEvent> = {
  initial: () => initialTransition(guessingMachine)[0],
  step: stepChart,
  whyRefused: ({ context }, event) => refusalOf(context, event),
};
