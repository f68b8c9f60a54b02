import { type Speech, speechOf } from "@hangman/engine";
import * as v from "valibot";
import { type ActorOptions, createActor, type SnapshotFrom } from "xstate";
import { Command } from "./commands.ts";
import { timeLeft } from "./context.ts";
import type { Flow } from "./flow/machine.ts";
import { gameOf, matchOf } from "./flow/play.ts";
import { flowViewOf } from "./flow/view.ts";
import { sessionMachine } from "./machine.ts";
import type { Ports } from "./ports.ts";
import type { Choices, ScreenView, View } from "./view.ts";

/** Commands in, views out. An app holds nothing else of the game. */
export interface Session {
  view(): View;
  /** What this device is to say of the word in play, if anything. It is for a voice alone. */
  speech(): Speech | null;
  /** Throws if the command does not fit its schema. */
  send(command: Command): void;
  /** Calls back with each new view, until the function that it returns is called. */
  subscribe(listener: (view: View) => void): () => void;
  stop(): void;
}

/** The session of one device, whose clock is its own. */
export interface LocalSession extends Session {
  /** Tells whether the player can see the view, as at first. If not, a word's clock stands still. */
  watch(isWatched: boolean): void;
}

type Snapshot = SnapshotFrom<typeof sessionMachine>;

// A part of the view that has not changed stays the same object, so that apps need not redraw it.
const flowViews = new WeakMap<Flow, ScreenView & Choices>();

function waitingFor({ value: { work } }: Snapshot): View["waitingFor"] {
  if (typeof work !== "string") return ["idle", "failed"].includes(work.ready) ? null : "solver";
  return work === "opening" ? "words" : work === "saving" ? "journal" : "solver";
}

function viewAt(snapshot: Snapshot): View {
  const { flow, feedback, warnings } = snapshot.context;
  const flowView = flowViews.get(flow) ?? flowViewOf(flow);
  flowViews.set(flow, flowView);
  const left = timeLeft(snapshot.context) ?? matchOf(flow.context.play)?.context.timeKept ?? null;
  const secondsLeft = left === null ? null : Math.max(0, Math.ceil(left / 1000));
  return { ...flowView, feedback, warnings, waitingFor: waitingFor(snapshot), secondsLeft };
}

/** `options` go to XState, for a simulated clock or an inspector. */
export function createSession(
  ports: Ports,
  options?: Pick<ActorOptions<typeof sessionMachine>, "clock" | "inspect">,
): LocalSession {
  const actor = createActor(sessionMachine, { ...options, input: ports });
  let view = viewAt(actor.getSnapshot());
  actor.subscribe((snapshot) => {
    view = viewAt(snapshot);
  });
  actor.start();
  return {
    view: () => view,
    speech: () =>
      view.screen === "playing"
        ? speechOf(gameOf(actor.getSnapshot().context.flow.context.play))
        : null,
    send: (command) => actor.send({ type: "command", command: v.parse(Command, command) }),
    watch: (isWatched) => actor.send({ type: "watch", isWatched }),
    subscribe: (listener) => actor.subscribe(() => listener(view)).unsubscribe,
    stop: () => void actor.stop(),
  };
}

/** The first view from now on that passes a test. */
export function viewWhen(session: Session, test: (view: View) => boolean): Promise<View> {
  if (test(session.view())) return Promise.resolve(session.view());
  return new Promise((resolve) => {
    const unsubscribe = session.subscribe((view) => {
      if (!test(view)) return;
      unsubscribe();
      resolve(view);
    });
  });
}

/** Sends a command, if there is one, and gives the view once the session has nothing left to do. */
export function perform(session: Session, command?: Command): Promise<View> {
  if (command) session.send(command);
  return viewWhen(session, ({ waitingFor }) => waitingFor === null);
}
