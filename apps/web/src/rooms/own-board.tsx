import { say, verdictOn } from "@hangman/messages";
import type { VNode } from "preact";
import { useCallback } from "preact/hooks";
import { Board, playClass } from "../game/board.tsx";
import { Confetti } from "../game/confetti.tsx";
import { Controls } from "../game/controls.tsx";
import { Refusal } from "../game/notices.tsx";
import { Status } from "../game/status.tsx";
import { Clock } from "../match/clock.tsx";
import { marked, Named } from "../match/names.tsx";
import { MENU } from "../navigation.ts";
import { currentSettings } from "../platform/settings.ts";
import { Confirm } from "../ui/confirm.tsx";
import { useFocus } from "../ui/hooks.ts";
import { Bar } from "../ui/page.tsx";
import { HostTools } from "./host-tools.tsx";
import { JoinLine } from "./lobby.tsx";
import { Progress } from "./players.tsx";
import type { RoomProps } from "./room-props.ts";
import { captionFor, statusOf } from "./texts.ts";

/** The board is over, and others still play. */
function Finished({ view, room }: RoomProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const hasWon = view.screen === "won";
  return (
    <section class={`result room-result ${view.screen}`}>
      {hasWon && <Confetti />}
      <h2 ref={heading} tabIndex={-1}>
        {view.round && verdictOn(view.round, currentSettings().picture)}
      </h2>
      <p>
        <Named>{statusOf(room)}</Named>
      </p>
      {view.feedback?.kind === "failed" && <Refusal view={view} />}
    </section>
  );
}

/** A board that this seat guesses on, alone or in turns. */
export function OwnBoard(props: RoomProps): VNode | null {
  const { view, room, send } = props;
  const { match, offers } = view;
  const play = useCallback((typed: string) => send({ type: "move", typed }), [send]);
  if (!match || (view.screen !== "playing" && view.screen !== "won" && view.screen !== "lost"))
    return null;
  const { round } = view;
  const isOpen = view.screen === "playing";
  const isShared = room.mode === "together";
  const isWaiting = isOpen && !offers.includes("move");
  const score = room.players.find(({ name }) => name === room.name)?.score ?? 0;
  return (
    <main>
      <div class={`${playClass(round)}${isWaiting ? " out-of-turn" : ""}`}>
        <Bar title={[captionFor(room), round.category].filter(Boolean).join(" · ")} back={MENU}>
          {offers.includes("give-up") && (
            <Confirm
              action={say("controls-give-up")}
              look="quiet"
              question={say("give-up-question")}
              confirm={say("give-up-confirm")}
              onConfirm={() => play("!")}
            />
          )}
        </Bar>
        <div class="banner">
          <p class="scoreline">
            {isShared && !room.pause && (
              <span class="turn">
                <Named>{statusOf(room)}</Named>
              </span>
            )}
            <Clock view={view} match={match} />
            <span class="score">
              <Named>{say("score-of", { name: marked(room.name ?? ""), score })}</Named>
            </span>
          </p>
        </div>
        <Board round={round} />
        <div class="hand">
          <Status view={view} round={round} />
          {isOpen ? <Controls view={view} play={play} /> : <Finished {...props} />}
        </div>
      </div>
      {room.isHost && (
        <div class="page">
          <JoinLine {...props} />
          <HostTools {...props} />
          <Progress {...props} />
        </div>
      )}
    </main>
  );
}
