import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { spokenWord } from "../game/speech.ts";
import { Named } from "../match/names.tsx";
import type { RoomProps } from "./room-props.ts";
import { ownPlace, statusOf, wordWas } from "./texts.ts";

type NewsProps = Pick<RoomProps, "view" | "room">;

function spoken({ view, room }: NewsProps): string {
  const { round } = view;
  const isShared = room.mode === "together" && room.state === "playing";
  const board = isShared &&
    round && [
      `${spokenWord(round.cells)}.`,
      `${say("chances-left", { count: round.chancesLeft })}.`,
    ];
  const result = round?.word && [wordWas(round.word), ownPlace(room)];
  return [...(board || result || []), !room.pause && statusOf(room)].filter(Boolean).join(" ");
}

/** What happens without the player's doing. It outlasts the screens, so that its changes are heard. */
export function News({ view, room, isKept }: NewsProps & { readonly isKept: boolean }): VNode {
  const isLost = room.connection === "lost";
  const title = say("room-title", { code: room.code });
  const wasLost = useRef(false);
  wasLost.current ||= isLost;
  return (
    <aside aria-label={title}>
      <div aria-live="assertive">
        {isLost && <p class="line-lost">{say("room-connection-lost")}</p>}
        {!isLost && room.pause && (
          <p class="line-lost">
            {room.isHost && `${title} · `}
            {statusOf(room)}
          </p>
        )}
        {!isLost && wasLost.current && <p class="unseen">{say("room-connection-back")}</p>}
      </div>
      {!isKept && room.state === "lobby" && <p class="problem">{say("live-seat-not-kept")}</p>}
      <p class="unseen" aria-live="polite" aria-atomic="true">
        <Named>{spoken({ view, room })}</Named>
      </p>
    </aside>
  );
}
