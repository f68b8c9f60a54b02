import { keyFor, type Notice, notice } from "@hangman/engine";
import type { Feedback } from "@hangman/session";
import { assertEvent, assign, setup } from "xstate";
import type { Reply, Update } from "./protocol.ts";
import { type Known, millisecondsLeft } from "./view.ts";

type Happening =
  | { readonly type: "updated"; readonly update: Update }
  | { readonly type: "asked" }
  | { readonly type: "answered"; readonly reply: Reply }
  | { readonly type: "dropped" }
  | { readonly type: "referred" | "refused"; readonly reason: Notice };

interface Context extends Known {
  readonly now: () => number;
}

export const failure = (cause: Notice): Feedback => ({ kind: "failed", ...cause });

function updated(
  { seat, feedback, now }: Context,
  { whole, pass, round, progress }: Update,
): Partial<Known> {
  if (whole) {
    const { code, view } = whole;
    // "It is not your turn" and "Wait for someone to join" must not outlast their cause.
    const isOutdated =
      feedback?.kind === "refused" &&
      (view.turn !== seat?.turn ||
        view.pause !== seat.pause ||
        view.players.length !== seat.players.length);
    const isNews = view.serial !== seat?.serial || feedback?.kind === "failed" || isOutdated;
    return { code, pass, seat: view, lead: whole.now - now(), feedback: isNews ? null : feedback };
  }
  if (!seat || (!round && !progress)) return {};
  const rows = seat.progress?.map((row) => progress?.find(({ name }) => name === row.name) ?? row);
  const keys = seat.round?.keys.map(({ letter }) => keyFor(letter, round?.attempts ?? [])) ?? [];
  return {
    seat: { ...seat, round: round ? { keys, ...round } : seat.round, progress: rows ?? null },
  };
}

const connection = setup({
  types: { context: {} as Context, events: {} as Happening, input: {} as Context["now"] },
  delays: {
    nextSecond: ({ context }) => (millisecondsLeft(context, context.now()) ?? 0) % 1000 || 1000,
  },
  guards: { hasDeadline: ({ context }) => millisecondsLeft(context, context.now()) !== null },
  actions: {
    update: assign(({ context, event }) => {
      assertEvent(event, "updated");
      return updated(context, event.update);
    }),
    count: assign({ unanswered: ({ context }) => context.unanswered + 1 }),
    takeReply: assign(({ context, event }) => {
      assertEvent(event, "answered");
      const { feedback } = event.reply;
      return { ...updated(context, event.reply), feedback, unanswered: context.unanswered - 1 };
    }),
    explain: assign(({ event }) => ({
      feedback: failure("reason" in event ? event.reason : notice("room-unreachable")),
      unanswered: 0,
    })),
    tick: assign({ tickedAt: ({ context }) => context.now() }),
  },
});

const talking = {
  asked: { actions: "count" },
  answered: { actions: "takeReply" },
  refused: { target: "ended", actions: "explain" },
} as const;

/** A seat's line to its server. One that never opened is given up, and one that drops is retried. */
export const connectionMachine = connection.createMachine({
  id: "connection",
  type: "parallel",
  context: ({ input: now }) => ({
    now,
    code: "",
    seat: null,
    lead: 0,
    feedback: null,
    unanswered: 0,
    tickedAt: 0,
  }),
  states: {
    line: {
      initial: "opening",
      states: {
        opening: {
          on: {
            ...talking,
            updated: { target: "open", actions: "update" },
            dropped: { target: "ended", actions: "explain" },
            referred: { target: "asking", actions: "explain" },
          },
        },
        asking: { on: { ...talking, updated: { target: "open", actions: "update" } } },
        open: { on: { ...talking, updated: { actions: "update" }, dropped: "lost" } },
        lost: { on: { ...talking, updated: { target: "open", actions: "update" } } },
        ended: {},
      },
    },
    clock: {
      initial: "stopped",
      states: {
        stopped: { always: { guard: "hasDeadline", target: "running" } },
        running: { entry: "tick", after: { nextSecond: "stopped" } },
      },
    },
  },
});
