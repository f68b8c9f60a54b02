import { positionText, say } from "@hangman/messages";
import type { RoomView } from "@hangman/session";
import type { VNode } from "preact";
import { InLanguage } from "../ui/in-language.tsx";
import type { RoomProps } from "./room-props.ts";

export const wordWas = (word: string): string => say("room-word-was", { word });

export function ownPlace({ players, name }: RoomView): string | null {
  const own = players.find((player) => player.name === name);
  return own ? say("live-own-place", { rank: own.rank, score: own.score }) : null;
}

export function captionFor({ state, code, position, total, survival }: RoomView): string {
  if (state === "finished" || state === "closed") return say("room-finished");
  if (state === "lobby") return say("room-title", { code });
  const kind = survival ? "survival" : "words";
  // A duel's word is counted once it has been set.
  return positionText({ kind, total, position: state === "setting" ? position + 1 : position });
}

/** The word that is over for all, and what it brought this seat. */
export function Outcome({ view: { round }, room }: RoomProps): VNode {
  const { points, isWatching } = room;
  const outcome = round && !isWatching && round.outcome !== "unfinished" && round.outcome;
  const own = [
    outcome && round.timedOut && say("time-up"),
    outcome && say(outcome === "won" ? "you-win" : "you-lose"),
    points !== null && say("points-scored", { points }),
  ].filter(Boolean);
  return (
    <div class="room-outcome">
      {round?.word && (
        <p class="word-was" translate={false}>
          <InLanguage sentence={wordWas} text={round.word} lang={round.lang} />
        </p>
      )}
      {own.length > 0 && <p>{own.join(" ")}</p>}
      {room.name !== null && <p>{ownPlace(room)}</p>}
    </div>
  );
}
