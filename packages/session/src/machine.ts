import { type Move, notice, noticeOf } from "@hangman/engine";
import { assertEvent, assign, enqueueActions, fromPromise, not, setup } from "xstate";
import { afterMove, type Draft } from "./acting.ts";
import { type Afterthought, afterthoughtFor } from "./afterthought.ts";
import { Acting, type Command, Navigating, Opening } from "./commands.ts";
import {
  type Context,
  decided,
  expired,
  failed,
  initialContext,
  millisecondsLeft,
  navigated,
  type SavedStage,
  shown,
  shownUnsaved,
  stepped,
} from "./context.ts";
import { open } from "./opening/open.ts";
import type { Ports } from "./ports.ts";
import { save } from "./saving.ts";
import { adviceFor, isEvilHostsTurn, withEvilWord } from "./solver/host.ts";
import { gameOf, withLog } from "./stage.ts";

/** After this long the evil host is given up on, and no guess that waited for it is charged. */
const HOST_PATIENCE_MS = 8_000;

const NAVIGATING = Navigating.options.map(({ entries }) => entries.type.literal);
const OPENING = Opening.options.map(({ entries }) => entries.type.literal);
const ACTING = Acting.options.map(({ entries }) => entries.type.literal);
// A second tap on one of these must not leave the new round behind for yet another.
const BETWEEN_ROUNDS = ["start", "again", "retry"] as const;

function each<Type extends string, const Transition>(
  types: readonly Type[],
  transition: Transition,
): Record<Type, Transition> {
  return Object.fromEntries(types.map((type) => [type, transition])) as Record<Type, Transition>;
}

const session = setup({
  types: { context: {} as Context, events: {} as Command, input: {} as Ports },
  actors: {
    open: fromPromise<Draft, Context>(({ input: { ports, dealer, stage, command } }) =>
      open({ ports, dealer, stage, settings: ports.settings() }, command as Opening),
    ),
    advise: fromPromise<Draft, Context>(async ({ input: { ports, stage } }) =>
      afterMove(stage, await adviceFor(ports.solver, stage), ports.now()),
    ),
    consultHost: fromPromise<Draft, Context>(async ({ input: { ports, stage, draft } }) =>
      afterMove(stage, await withEvilWord(ports.solver, stage, draft?.move as Move), ports.now()),
    ),
    save: fromPromise<SavedStage, Context>(async ({ input: { ports, stage, draft } }) => {
      if (!draft || draft.isSaved || !("log" in draft.stage))
        return { stage: draft?.stage ?? stage };
      const before = "log" in stage ? stage.log : null;
      const { log, lostTo } = await save(ports.journal, before, draft.stage.log);
      return { stage: withLog(draft.stage, log), lostTo };
    }),
    think: fromPromise<Afterthought | undefined, Context>(async ({ input: { ports, stage } }) =>
      afterthoughtFor(stage)?.(ports),
    ),
  },
  guards: {
    isBetweenRounds: ({ context }) => !gameOf(context.stage).matches("playing"),
    isRefused: ({ context }) => context.feedback !== null,
    wantsAdvice: ({ context }) => context.draft === null,
    isEvilHostsTurn: ({ context }) => isEvilHostsTurn(context.stage, context.draft?.move),
    lacksAfterthought: ({ context }) => afterthoughtFor(context.stage) !== null,
    hasDeadline: ({ context }) => millisecondsLeft(context) !== null,
    isOverdue: ({ context }) => (millisecondsLeft(context) ?? 1) <= 0,
  },
  delays: {
    nextSecond: ({ context }) => Math.max(0, millisecondsLeft(context) ?? 0) % 1000 || 1000,
    hostPatience: HOST_PATIENCE_MS,
  },
  actions: {
    navigate: assign(({ context, event }) => {
      assertEvent(event, NAVIGATING);
      return { ...navigated(context, event), draft: null };
    }),
    takeOrder: assign(({ event }) => ({ command: event, feedback: null, warnings: [] })),
    decide: assign(({ context, event }) => {
      assertEvent(event, ACTING);
      return decided(context, event);
    }),
    step: assign(({ context, event }) => {
      assertEvent(event, "step");
      return stepped(context, event.to);
    }),
    expire: assign(({ context }) => expired(context)),
    tick: assign({ tickedAt: ({ context }) => context.ports.now().getTime() }),
    defer: assign({ queue: ({ context, event }) => [...context.queue, event] }),
    dropQueue: assign({ queue: [] }),
    drainQueue: enqueueActions(({ context, enqueue }) => {
      enqueue.assign({ queue: [] });
      for (const command of context.queue) enqueue.raise(command);
    }),
  },
});

const input = ({ context }: { readonly context: Context }): Context => context;
const toSaving = {
  target: "#saving",
  actions: assign<Context, { type: string; output: Draft }, undefined, Command, never>({
    draft: ({ event }) => event.output,
  }),
} as const;
const toFailed = {
  target: "#failed",
  actions: assign<Context, { type: string; error: unknown }, undefined, Command, never>(
    ({ event }) => failed(noticeOf(event.error)),
  ),
} as const;
const toOpening = { target: "#opening", actions: "takeOrder" } as const;
const expiring = { guard: "isOverdue", target: "#saving", actions: "expire" } as const;
const deferring = each([...NAVIGATING, ...OPENING, ...ACTING, "step"], { actions: "defer" });
/** What waits for a network can be left at once, and what was typed meanwhile is not charged. */
const leaving = {
  ...each(NAVIGATING, { target: "#idle", actions: ["dropQueue", "navigate"] }),
  ...each(OPENING, { target: "#opening", reenter: true, actions: ["dropQueue", "takeOrder"] }),
  ...each(BETWEEN_ROUNDS, { actions: "defer" }),
};

/**
 * What the session is doing. What it shows is decided by the engine's charts: a command becomes
 * their event, is saved, and only then is shown.
 */
export const sessionMachine = session.createMachine({
  id: "session",
  type: "parallel",
  context: ({ input }) => initialContext(input),
  states: {
    work: {
      initial: "ready",
      states: {
        ready: {
          initial: "idle",
          entry: "drainQueue",
          always: expiring,
          on: {
            ...each(NAVIGATING, { target: ".idle", actions: "navigate" }),
            ...each(OPENING, toOpening),
            ...each(BETWEEN_ROUNDS, { ...toOpening, guard: "isBetweenRounds" }),
            ...each(ACTING, { target: "deciding", actions: "decide" }),
            step: { actions: "step" },
          },
          states: {
            idle: { id: "idle", always: { guard: "lacksAfterthought", target: "thinking" } },
            advising: { invoke: { src: "advise", input, onDone: toSaving, onError: toFailed } },
            thinking: {
              invoke: {
                src: "think",
                input,
                onDone: {
                  target: "idle",
                  actions: assign({
                    stage: ({ context, event }) => ({ ...context.stage, ...event.output }),
                  }),
                },
                onError: toFailed,
              },
            },
            failed: { id: "failed" },
          },
        },
        opening: {
          id: "opening",
          invoke: { src: "open", input, onDone: toSaving, onError: toFailed },
          on: { ...deferring, ...leaving },
        },
        deciding: {
          always: [
            expiring,
            { guard: "isRefused", target: "ready" },
            { guard: "wantsAdvice", target: "ready.advising" },
            { guard: "isEvilHostsTurn", target: "consulting" },
            { target: "saving" },
          ],
        },
        consulting: {
          invoke: { src: "consultHost", input, onDone: toSaving, onError: toFailed },
          after: {
            hostPatience: {
              target: "#failed",
              actions: assign(() => failed(notice("host-silent"))),
            },
          },
          on: { ...deferring, ...leaving },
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
          on: deferring,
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
