import { type AnyMachineSnapshot, type EventFromLogic, transition } from "xstate";
import type { Notice } from "./notice.ts";

/** A statechart as three pure functions, so that a log of any kind is played and loaded alike. */
export interface Chart<State, Event> {
  initial(): State;
  /** Null if the event cannot happen. */
  step(state: State, event: Event): State | null;
  whyRefused(state: State, event: Event): Notice | null;
}

type Replayed<State> =
  | { readonly ok: true; readonly state: State }
  | { readonly ok: false; readonly position: number; readonly reason: string };

/** The one step behind play, resume, statistics, review and reports. */
export function stepChart<State extends AnyMachineSnapshot>(
  state: State,
  event: EventFromLogic<State["machine"]>,
): State | null {
  const next = transition(state.machine, state, event)[0] as State;
  // An event that is ignored leaves the very same snapshot, and so may one that changes nothing.
  return next !== state || state.can(event) ? next : null;
}

/** The state after a log, or the position (from 0) of its first event that could not have happened. */
export function replayChart<State, Event>(
  chart: Chart<State, Event>,
  events: readonly Event[],
): Replayed<State> {
  let state = chart.initial();
  for (const [position, event] of events.entries()) {
    const next = chart.step(state, event);
    if (!next) {
      return { ok: false, position, reason: chart.whyRefused(state, event)?.code ?? "out-of-turn" };
    }
    state = next;
  }
  return { ok: true, state };
}
