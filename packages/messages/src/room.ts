import type { PlayerProgress } from "@hangman/engine";
import type { RoomView } from "@hangman/session";
import type { Table } from "./report.ts";
import { say } from "./say.ts";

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
