import { InputError } from "@hangman/engine";
import {
  type Command,
  createSession,
  type Ports,
  type SolverPort,
  type View,
  viewWhen,
} from "@hangman/session";
import { connect } from "../workers/rpc.ts";
import { loadBank } from "./banks.ts";
import { journal } from "./journals.ts";
import { currentSettings } from "./settings.ts";

export const ports: Ports = {
  journal,
  loadBank,
  openList: async (id) => (await import("./list-store.ts")).openList(id),
  solver: connect<SolverPort>(
    () => new Worker(new URL("../workers/solver.ts", import.meta.url), { type: "module" }),
  ),
  lastSeen: async (id) => Number((await import("./drafts.ts")).storedDraft(`seen-${id}`)),
  settings: currentSettings,
  now: () => new Date(),
  random: Math.random,
};

export const session = createSession(ports);
// No clock runs until a match's screens have loaded, and say that they are in sight.
session.watch(false);

/** The first view that can be shown. The solver may still be thinking about it. */
export function untilOpened(): Promise<View> {
  return viewWhen(session, ({ waitingFor }) => waitingFor === null || waitingFor === "solver");
}

/** For a form that starts a game. Throws an InputError that says why it cannot. */
export async function begin(command: Command): Promise<void> {
  session.send(command);
  const { feedback } = await untilOpened();
  if (feedback?.kind === "failed") throw new InputError(feedback);
}
