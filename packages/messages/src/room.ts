import type { PlayerProgress } from "@hangman/engine";
import type { RoomView } from "@hangman/session";
import type { Table } from "./report.ts";
import { say } from "./say.ts";

const NAMES_SHOWN = 8;

export function progressText({ isAway, isLate, board }: PlayerProgress): string {
  const { outcome = "unfinished", found = 0, misses = 0 } = board ?? {};
  const state = isAway && outcome === "unfinished" ? "away" : outcome;
  const parts = [
    (board || isAway) && say("room-progress", { state, found, misses }),
    isLate && say("room-late"),
  ];
  return parts.filter(Boolean).join(" · ");
}

export function awaitedText({ awaited }: Pick<RoomView, "awaited">): string {
  const more = awaited.length - NAMES_SHOWN;
  const names = more > 1 ? [...awaited.slice(0, NAMES_SHOWN), `+${more}`] : awaited;
  return say("room-awaited", { names });
}

/** A saved report's name in the history. */
export function hostedTitle({ title, room = "" }: { title: string | null; room?: string }): string {
  return [title, say("room-title", { code: room })].filter(Boolean).join(" · ");
}

export function standingsTable({ players }: RoomView): Table {
  return [
    [say("column-rank"), say("column-name"), say("column-score")],
    ...players.map(({ rank, name, score }) => [rank, name, score]),
  ];
}
