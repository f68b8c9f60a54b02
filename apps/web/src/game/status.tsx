import { instructionFor, say } from "@hangman/messages";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { problemText } from "../ui/hooks.ts";
import { spokenWord } from "./speech.ts";
import type { PropsWith } from "./view-props.ts";

/** What came of the last move. A screen reader also hears the chances and the word. */
export function Status({ view: { feedback, waitingFor }, round }: PropsWith<"round">): VNode {
  // A new element each time, so that the same refusal twice is announced twice.
  const seen = useRef({ feedback, turn: 0 });
  if (seen.current.feedback !== feedback) seen.current = { feedback, turn: seen.current.turn + 1 };
  const kind = feedback?.kind;
  const isOver = round.outcome !== "unfinished";
  const isPlainToSee = feedback?.code === "clue-given" || kind === "covered";
  const chances = say("chances-left", { count: round.chancesLeft });
  return (
    <p class={isOver ? "unseen" : "status"} role="status">
      {feedback && !(isOver && kind === "failed") && (
        <span key={seen.current.turn} class={isPlainToSee ? "unseen" : kind}>
          {problemText(feedback)}
          {(kind === "hit" || kind === "miss") && <span class="unseen"> {chances}.</span>}
          {kind === "hit" && <span class="unseen"> {spokenWord(round.cells)}.</span>}
        </span>
      )}
      {(!feedback || kind === "covered") && instructionFor(round)}
      {waitingFor === "solver" && !isOver && !feedback && (
        <span class="waiting">{say("thinking")}</span>
      )}
    </p>
  );
}
