import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Refusal } from "../game/notices.tsx";
import { Word } from "../game/word.tsx";
import { Clock } from "../match/clock.tsx";
import { Named } from "../match/names.tsx";
import { MENU } from "../navigation.ts";
import { Page } from "../ui/page.tsx";
import { Outcome } from "./outcome.tsx";
import { Standings } from "./players.tsx";
import { Podium } from "./podium.tsx";
import type { RoomProps } from "./room-props.ts";
import { captionFor, statusOf } from "./texts.ts";

/** A player's screen while they have nothing to do: before, between and after the words. */
export function Waiting(props: RoomProps): VNode {
  const { view, room } = props;
  const { round, match, screen } = view;
  const isOver = screen === "report";
  return (
    <Page title={captionFor(room)} back={MENU}>
      <Refusal view={view} />
      <section class="card centred finish room-card">
        {(isOver || room.state === "between") && <Outcome {...props} />}
        {!isOver && (
          <h2>
            <Named>{statusOf(room) ?? say("live-watching")}</Named>
          </h2>
        )}
        {room.state === "lobby" && <p>{say("room-mode", { mode: room.mode })}</p>}
      </section>
      {room.state === "playing" && round && match && (
        <div class="puzzle">
          <Word round={round} />
          <p class="scoreline">
            <Clock view={view} match={match} />
          </p>
        </div>
      )}
      {isOver && <Podium {...props} />}
      {room.state !== "lobby" && <Standings {...props} />}
    </Page>
  );
}
