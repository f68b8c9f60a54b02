import type { MatchEvent } from "@hangman/engine";
import { screenOf } from "./flow/follow.ts";
import type { Flow } from "./flow/machine.ts";
import { matchOf, type Play } from "./flow/play.ts";

/** Null unless a word's clock is running on the screen. */
export function millisecondsLeft(flow: Flow, now: Date): number | null {
  const deadline = matchOf(flow.context.play)?.context.deadline;
  return deadline && screenOf(flow) === "playing" ? deadline - now.getTime() : null;
}

/**
 * What brings a word's clock in step with whether the word is in sight, if it is not. A challenge's
 * clock runs on, since its result is set beside other people's.
 */
export function clockEvent(play: Play | null, isInSight: boolean, at: number): MatchEvent | null {
  const match = matchOf(play);
  if (isInSight) return match?.matches("paused") ? { type: "clock.started", at } : null;
  const mayStop = match?.context.deadline && match.context.rules.challenge === undefined;
  return mayStop ? { type: "clock.stopped", at } : null;
}
