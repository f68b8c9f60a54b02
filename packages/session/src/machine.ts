import { type Move, notice, noticeOf } from "@hangman/engine";
import * as v from "valibot";
import { assertEvent, assign, enqueueActions, fromPromise, not, setup } from "xstate";
import { afterMove } from "./acting.ts";
import { type Command, Navigating, Opening } from "./commands.ts";
import {
  type Context,
  clockPutRight,
  decided,
  expired,
  failed,
  initialContext,
  playIn,
  saveDraft,
  shown,
  shownUnsaved,
  timeLeft,
} from "./context.ts";
import { missingDetails } from "./details.ts";
import type { Details, Draft } from "./flow/facts.ts";
import { follow, learn } from "./flow/follow.ts";
import { open } from "./opening/open.ts";
import type { Ports } from "./ports.ts";
import type { Saved } from "./saving.ts";
import { adviceFor, isEvilHostsTurn, withEvilWord } from "./solver/host.ts";

/** After this long the evil host is given up on, and no guess that waited for it is charged. */
const HOST_PATIENCE_MS = 8_000;

// A second tap on one of these must not leave the new round behind for yet another.
const MORE_OF_THE_SAME: readonly Command["type"][] = ["start", "again", "retry"];

type Sent =
  | { readonly type: "command"; readonly command: Command }
  | { readonly type: "watch"; readonly isWatched: boolean };

function commandIn(event: Sent): Command {
  assertEvent(event, "command");
  return event.command;
}

const session = setup({
  types: { context: {} as Context, events: {} as Sent, input: {} as Ports },
  actors: {
    open: fromPromise<Draft, Context>(({ input: { ports, dealer, flow, course, answer } }) => {
      const opener = { ports, dealer, answer, shown: flow.context, settings: ports.settings() };
      return open(opener, course?.opening as Opening);
    }),
    advise: fromPromise<Draft, Context>(async ({ input }) => {
      const [{ solver, now }, play] = [input.ports, playIn(input)];
      return afterMove(play, await adviceFor(solver, play), now());
    }),
    consultHost: fromPromise<Draft, Context>(async ({ input }) => {
      const [{ solver, now }, play] = [input.ports, playIn(input)];
      return afterMove(play, await withEvilWord(solver, play, input.draft?.move as Move), now());
    }),
    save: fromPromise<Saved | null, Context>(({ input }) => saveDraft(input)),
    think: fromPromise<Details, Context>(
      async ({ input: { ports, flow } }) => (await missingDetails(flow)?.(ports)) ?? {},
    ),
  },
  guards: {
    isReviewStep: ({ event }) => commandIn(event).type === "step",
    leaves: ({ event }) => {
      const command = commandIn(event);
      const isOpening = v.is(Opening, command) && !MORE_OF_THE_SAME.includes(command.type);
      return isOpening || v.is(Navigating, command);
    },
    needsNoWork: ({ context }) => context.course === null,
    opens: ({ context }) => context.course?.opening !== undefined,
    wantsAdvice: ({ context }) => context.draft === null,
    isEvilHostsTurn: ({ context }) => isEvilHostsTurn(playIn(context), context.draft?.move),
    lacksDetails: ({ context }) => missingDetails(context.flow) !== null,
    hasDeadline: ({ context }) => timeLeft(context) !== null,
    isClockOutOfStep: ({ context }) => clockPutRight(context) !== null,
    isOverdue: ({ context }) => (timeLeft(context) ?? 1) <= 0,
  },
  delays: {
    nextSecond: ({ context }) => Math.max(0, timeLeft(context) ?? 0) % 1000 || 1000,
    hostPatience: HOST_PATIENCE_MS,
  },
  actions: {
    decide: assign(({ context, event }) => decided(context, commandIn(event))),
    step: assign({
      flow: ({ context: { flow }, event }) => follow(flow, commandIn(event))?.flow ?? flow,
    }),
    expire: assign(({ context }) => expired(context)),
    putClockRight: assign(({ context }) => ({ course: null, draft: clockPutRight(context) })),
    tick: assign({ tickedAt: ({ context }) => context.ports.now().getTime() }),
    defer: assign({ queue: ({ context, event }) => [...context.queue, commandIn(event)] }),
    jumpQueue: assign({ queue: ({ event }) => [commandIn(event)] }),
    drainQueue: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ queue: [] });
      for (const command of context.queue) enqueue.raise({ type: "command", command });
    }),
  },
});

const input = ({ context }: { readonly context: Context }): Context => context;

const toSaving = {
  target: "#saving",
  actions: assign<Context, { type: string; output: Draft }, undefined, Sent, never>({
    draft: ({ event }) => event.output,
  }),
} as const;

const toFailed = {
  target: "#failed",
  actions: assign<Context, { type: string; error: unknown }, undefined, Sent, never>(({ event }) =>
    failed(noticeOf(event.error)),
  ),
} as const;

const expiring = { guard: "isOverdue", target: "#saving", actions: "expire" } as const;

/** What waits for a network can be left at once, and what was typed meanwhile is not charged. */
const leavingOrWaiting = [
  { guard: "leaves", target: "ready", actions: "jumpQueue" },
  { actions: "defer" },
] as const;

/** A queue that does the work which the flow asks for: it deals, saves and asks the solver. */
export const sessionMachine = session.createMachine({
  id: "session",
  type: "parallel",
  context: ({ input }) => initialContext(input),
  on: { watch: { actions: assign({ isWatched: ({ event }) => event.isWatched }) } },
  states: {
    work: {
      initial: "ready",
      states: {
        ready: {
          initial: "idle",
          entry: "drainQueue",
          always: [
            expiring,
            { guard: "isClockOutOfStep", target: "saving", actions: "putClockRight" },
          ],
          on: {
            command: [
              // The coach goes on thinking meanwhile.
              { guard: "isReviewStep", actions: "step" },
              { target: "deciding", actions: "decide" },
            ],
          },
          states: {
            idle: { always: { guard: "lacksDetails", target: "thinking" } },
            advising: { invoke: { src: "advise", input, onDone: toSaving, onError: toFailed } },
            thinking: {
              invoke: {
                src: "think",
                input,
                onDone: {
                  target: "idle",
                  actions: assign({
                    flow: ({ context, event }) =>
                      learn(context.flow, {
                        type: "details.found",
                        shown: { details: event.output },
                      }),
                  }),
                },
                onError: toFailed,
              },
            },
            failed: { id: "failed" },
          },
        },
        deciding: {
          always: [
            { guard: "needsNoWork", target: "ready" },
            { guard: "opens", target: "opening" },
            expiring,
            { guard: "wantsAdvice", target: "ready.advising" },
            { guard: "isEvilHostsTurn", target: "consulting" },
            { target: "saving" },
          ],
        },
        opening: {
          invoke: { src: "open", input, onDone: toSaving, onError: toFailed },
          on: { command: leavingOrWaiting },
        },
        consulting: {
          invoke: { src: "consultHost", input, onDone: toSaving, onError: toFailed },
          after: {
            hostPatience: {
              target: "#failed",
              actions: assign(() => failed(notice("host-silent"))),
            },
          },
          on: { command: leavingOrWaiting },
        },
        saving: {
          id: "saving",
          invoke: {
            src: "save",
            input,
            onDone: {
              target: "ready",
              actions: assign(({ context, event }) => shown(context, event.output)),
            },
            onError: {
              target: "ready",
              actions: assign(({ context, event }) => shownUnsaved(context, event.error)),
            },
          },
          on: { command: { actions: "defer" } },
        },
      },
    },
    clock: {
      initial: "stopped",
      states: {
        stopped: { always: { guard: "hasDeadline", target: "running" } },
        running: {
          entry: "tick",
          after: { nextSecond: { target: "running", reenter: true } },
          always: { guard: not("hasDeadline"), target: "stopped" },
        },
      },
    },
  },
});
