import {
  captionOf,
  isOneWord,
  pointsText,
  positionText,
  say,
  scoreText,
  turnText,
} from "@hangman/messages";
import type { VNode } from "preact";
import { CommandButton } from "../game/command-button.tsx";
import { Play } from "../game/play.tsx";
import type { PropsWith } from "../game/view-props.ts";
import { Link } from "../ui/link.tsx";
import { EndMatch } from "./end-match.tsx";

const HURRY_SECONDS = 10;

/** A screen reader hears it once, near the end, and can read it at any time. */
function Clock({ view: { secondsLeft }, match }: PropsWith<"match">): VNode | null {
  if (secondsLeft === null) return null;
  const isLate = secondsLeft <= HURRY_SECONDS;
  const warns = isLate && (match.seconds ?? 0) > HURRY_SECONDS;
  return (
    <>
      <span class={isLate ? "clock late" : "clock"} role="timer">
        {say("seconds-left", { seconds: secondsLeft })}
      </span>
      <span class="unseen" aria-live="assertive">
        {warns && say("spoken-hurry")}
      </span>
    </>
  );
}

function OneWord({ view, match }: PropsWith<"match">): VNode {
  const banner = view.secondsLeft !== null && (
    <p class="scoreline">
      <Clock view={view} match={match} />
    </p>
  );
  return (
    <Play view={view} banner={banner}>
      <Link to="challenge" class="button primary">
        {say("result-challenge-back")}
      </Link>
      <CommandButton command={{ type: "next" }}>{say("hand-in-offer")}</CommandButton>
    </Play>
  );
}

/** A word of a match in play, and then its result. */
export function MatchWord({ view, match }: PropsWith<"match">): VNode {
  if (isOneWord(match)) return <OneWord view={view} match={match} />;
  const turn = turnText(match);
  const caption = [
    positionText(match),
    match.kind === "survival" && say("survival"),
    captionOf(view),
  ];
  const banner = (
    <p class="scoreline">
      {turn && <span class="turn">{turn}</span>}
      <Clock view={view} match={match} />
      <span class="score">{scoreText(match)}</span>
    </p>
  );
  return (
    <Play view={view} caption={caption.filter(Boolean).join(" · ")} banner={banner}>
      <p class="points" aria-live="polite">
        {pointsText(match)}
      </p>
      <CommandButton look="primary" command={{ type: "next" }}>
        {say(match.finished ? "between-finish" : "between-next")}
      </CommandButton>
      {!match.finished && <EndMatch />}
    </Play>
  );
}
