import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Board } from "../game/board.tsx";
import { Refusal } from "../game/notices.tsx";
import { Word } from "../game/word.tsx";
import { Clock } from "../match/clock.tsx";
import { marked, Named } from "../match/names.tsx";
import { MENU, replace } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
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
      {room.watched && round && (
        <div class="shared-board">
          <Board round={round} />
        </div>
      )}
      {room.state === "playing" && !room.watched && round && match && (
        <div class="puzzle">
          <Word round={round} />
          <p class="scoreline">
            <Clock view={view} match={match} />
          </p>
        </div>
      )}
      {isOver && <Podium {...props} />}
      {room.state !== "lobby" && <Standings {...props} />}
      {room.state !== "closed" && (
        <Button look="quiet" onClick={() => replace("join")}>
          <Named>{say("live-not-me", { name: marked(room.name ?? "") })}</Named>
        </Button>
      )}
    </Page>
  );
}
