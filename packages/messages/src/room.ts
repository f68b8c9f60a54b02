import type { PlayerProgress } from "@hangman/engine";
import type { RoomView, View } from "@hangman/session";
import type { Table } from "./report.ts";
import { say } from "./say.ts";

/** What a seat is to do, or is waiting for. Null where the screen speaks for itself. */
export function roomStatus({ screen }: View, room: RoomView): string | null {
  const { state, name, turn, isHost, mode } = room;
  if (state === "lobby") return isHost ? null : say("room-welcome", { name: name ?? "" });
  if (state === "setting")
    return turn === name ? say("room-set-word") : say("room-is-setting", { name: turn ?? "" });
  if (screen === "report") return say("room-finished");
  if (state !== "playing") return isHost ? null : say("room-wait-for-host");
  if (screen === "won" || screen === "lost") return say("room-wait-for-others");
  if (mode === "duel") return turn === name ? say("room-others-guess") : null;
  if (turn === null) return null;
  return turn === name ? say("room-your-turn") : say("turn-of", { name: turn });
}

export function progressText({ isAway, board }: PlayerProgress): string {
  const { outcome = "unfinished", found = 0, misses = 0 } = board ?? {};
  const state = isAway && outcome === "unfinished" ? "away" : outcome;
  return board || isAway ? say("room-progress", { state, found, misses }) : "";
}

export function standingsTable({ players }: RoomView): Table {
  return [
    [say("column-rank"), say("column-name"), say("column-score")],
    ...players.map(({ rank, name, score }) => [rank, name, score]),
  ];
}
