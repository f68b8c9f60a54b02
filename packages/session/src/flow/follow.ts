import { type Notice, notice } from "@hangman/engine";
import { initialTransition, type StateValue, transition } from "xstate";
import type { Acting, Command, Opening } from "../commands.ts";
import type { Fact } from "./facts.ts";
import { type Flow, flowMachine } from "./machine.ts";

/** Where a command leads. With work to do, the flow gets there only once that is done and saved. */
export interface Course {
  readonly flow: Flow;
  readonly opening?: Opening;
  readonly acting?: Acting;
}

export function newFlow(): Flow {
  return initialTransition(flowMachine)[0];
}

/** Null for a command that the screen does not offer. */
export function follow(flow: Flow, command: Command): Course | null {
  if (!flow.can(command)) return null;
  const [next, [work]] = transition(flowMachine, flow, command);
  if (work?.type !== "open" && work?.type !== "play") return { flow: next };
  const { as } = work.params as { readonly as?: Command["type"] };
  const wanted = as ? { type: as } : command;
  return work.type === "open"
    ? { flow: next, opening: wanted as Opening }
    : { flow: next, acting: wanted as Acting };
}

export function learn(flow: Flow, fact: Fact): Flow {
  return transition(flowMachine, flow, fact)[0];
}

/** The name of the innermost state. */
export function screenOf({ value }: { readonly value: StateValue }): string {
  if (typeof value === "string") return value;
  return screenOf({ value: Object.values(value)[0] ?? "" });
}

/** Null where it is a second tap, or a way to a screen that cannot be reached from here. */
export function whyNotOffered(flow: Flow, { type }: Command): Notice | null {
  switch (type) {
    case "move":
      return notice("no-round");
    case "retry":
      return screenOf(flow) === "playing" ? null : notice("no-missed-words");
    case "undo":
      return notice(screenOf(flow) === "guessing" ? "nothing-to-undo" : "not-now");
    case "length":

    case "set-word":
    case "rename":
    case "end":
    case "places":
      return notice("not-now");
    default:
      return null;
  }
}
