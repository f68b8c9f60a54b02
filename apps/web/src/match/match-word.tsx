import { captionOf, pointsText, positionText, say, turnText } from "@hangman/messages";
import type { VNode } from "preact";
import { LessonWarning } from "../activity/lesson-notes.tsx";
import { isEmbedded } from "../embed/mode.ts";
import { CommandButton } from "../game/command-button.tsx";
import { GoOn } from "../game/go-on.tsx";
import { Play } from "../game/play.tsx";
import type { BoardProps, PropsWith } from "../game/view-props.ts";
import { Owner } from "../homework/who-plays.tsx";
import { isActivity } from "../platform/build.ts";
import { Link } from "../ui/link.tsx";
import { Clock } from "./clock.tsx";
import { EndMatch } from "./end-match.tsx";
import { Named, withMarkedNames } from "./names.tsx";
import { Scoreboard } from "./scoreboard.tsx";

function OneWord({ view, match }: BoardProps & PropsWith<"match">): VNode {
  const { isHomework, follows } = match;
  const banner = (view.secondsLeft !== null || isHomework || follows) && (
    <p class="scoreline">
      <Clock view={view} match={match} />
      <Owner view={view} match={match} />
    </p>
  );
  return (
    <Play view={view} banner={banner}>
      {!isEmbedded && !isHomework && (
        <Link to="challenge" class="button primary">
          {say("result-challenge-back")}
        </Link>
      )}
      <CommandButton look={isHomework ? "primary" : undefined} command={{ type: "next" }}>
        {say(isHomework ? "between-finish" : "hand-in-offer")}
      </CommandButton>
    </Play>
  );
}

/** A word of a match in play, and then its result. */
export function MatchWord({ view, match }: BoardProps & PropsWith<"match">): VNode {
  if (match.isOneWord) return <OneWord view={view} match={match} />;
  const named = withMarkedNames(match);
  const turn = turnText(named);
  const caption = [
    positionText(match),
    match.kind === "survival" && say("survival"),
    captionOf(view),
  ];
  const banner = (
    <div class="scoreline">
      {turn && (
        <span class="turn">
          <Named>{turn}</Named>
        </span>
      )}
      <Clock view={view} match={match} />
      <Scoreboard match={match} />
      <Owner view={view} match={match} />
    </div>
  );
  return (
    <Play
      view={view}
      caption={caption.filter(Boolean).join(" · ")}
      banner={
        <>
          {isActivity && <LessonWarning />}
          {banner}
        </>
      }
    >
      <p class="points" aria-live="polite">
        <Named>{pointsText(named)}</Named>
      </p>
      <CommandButton look="primary" command={{ type: "next" }}>
        <GoOn isSign={match.noReading}>
          {say(match.finished ? "between-finish" : "between-next")}
        </GoOn>
      </CommandButton>
      {view.offers.includes("end") && <EndMatch />}
    </Play>
  );
}
