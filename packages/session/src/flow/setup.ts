import { assign, setup } from "xstate";
import type { Command } from "../commands.ts";
import { type Fact, NOTHING, type Shown } from "./facts.ts";
import { gameOf, guessingOf, matchOf, missedWords } from "./play.ts";

/** The guards and actions that the flow's chart names. */
export const flow = setup({
  types: { context: {} as Shown, events: {} as Command | Fact, tags: {} as "menu" },
  guards: {
    isMatch: ({ context }) => context.play?.kind === "match",
    isGuessing: ({ context }) => context.play?.kind === "guessing",
    isPractice: ({ context }) => gameOf(context.play).context.round?.setup.mode === "practice",
    isWordInPlay: ({ context }) => gameOf(context.play).hasTag("inPlay"),
    restsOnVoice: ({ context }) => gameOf(context.play).can({ type: "voice.failed" }),
    isWordWon: ({ context }) => gameOf(context.play).matches("won"),
    isWordLost: ({ context }) => gameOf(context.play).matches("lost"),
    isDuel: ({ context }) => matchOf(context.play)?.context.rules.duel !== undefined,
    isFinished: ({ context }) => matchOf(context.play)?.matches("finished") === true,
    goesOn: ({ context }) => matchOf(context.play)?.matches("between") === true,
    duelGoesOn: ({ context }) => {
      const match = matchOf(context.play);
      return match?.matches("between") === true && match.context.rules.duel !== undefined;
    },
    // The result of a challenge's only word says all that its report would.
    isLongMatchOver: ({ context }) => {
      const match = matchOf(context.play);
      return match?.matches("finished") === true && match.context.rules.deck.length !== 1;
    },
    isSharedList: ({ context }) => {
      const rules = matchOf(context.play)?.context.rules;
      return rules?.challenge !== undefined && rules.deck[0]?.mode === "list";
    },
    mayHaveMissedWords: ({ context, event }) => {
      const match = "id" in event && event.id !== undefined ? null : matchOf(context.play);
      return match === null || missedWords(match).length > 0;
    },
    staysFinished: ({ event }) =>
      "shown" in event && matchOf(event.shown.play ?? null)?.matches("finished") === true,
    isAsking: ({ context }) => guessingOf(context.play)?.matches("asking") === true,
    hasAnswers: ({ context }) => guessingOf(context.play)?.can({ type: "answer.undone" }) === true,
  },
  actions: {
    // The session does these two, for the command that came or else for the one that is named.
    open: (_, __: { readonly as?: Command["type"] }) => {},
    play: (_, __: { readonly as?: Command["type"] }) => {},
    take: assign(({ event }) => ("shown" in event ? event.shown : {})),
    putAway: assign(NOTHING),
    turnTo: assign(({ context: { review }, event }) => {
      if (!review || event.type !== "step") return {};
      const index = Math.max(0, Math.min(review.steps.length - 1, Math.trunc(event.to)));
      return { review: { ...review, index } };
    }),
  },
});
