import { positionText, say } from "@hangman/messages";
import type { RoomView } from "@hangman/session";
import { marked } from "../match/names.tsx";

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

/** What the seat is to do or is waiting for, with its names marked for `Named`. */
export function statusOf({ status }: RoomView): string | null {
  return (
    status && say(status.code, { ...status.values, name: marked(`${status.values?.name ?? ""}`) })
  );
}
