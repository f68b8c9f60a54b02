import { say } from "@hangman/messages";
import type { VNode } from "preact";
import type { PropsWith } from "../game/view-props.ts";

const HURRY_SECONDS = 10;

/** A screen reader hears it once, near the end, and can read it at any time. */
export function Clock({ view: { secondsLeft }, match }: PropsWith<"match">): VNode | null {
  if (secondsLeft === null) return null;
  const isLate = secondsLeft <= HURRY_SECONDS;
  const warns = isLate && (match.seconds ?? 0) > HURRY_SECONDS;
  return (
    <>
      <span class={isLate ? "clock late" : "clock"} role="timer">
        {say("seconds-left", { seconds: secondsLeft })}
      </span>
      {match.isChallenge && <small>{say("clock-runs-on")}</small>}
      <span class="unseen" aria-live="assertive">
        {warns && say("spoken-hurry")}
      </span>
    </>
  );
}
