import { progressText, say, standingsTable } from "@hangman/messages";
import { joinLink } from "@hangman/rooms";
import type { RoomView, View } from "@hangman/session";
import { reportLines } from "./report.ts";

export function invitationLines(room: RoomView, site: string): string[] {
  const { code } = room;
  return [say("room-code-line", { code }), say("room-join-at", { link: joinLink(site, room) })];
}

export function playersLine({ progress }: RoomView): string {
  const names = progress?.map(({ name }) => name) ?? [];
  return say("room-players", { count: names.length, names });
}

export function standingsCells(room: RoomView): string[][] {
  return standingsTable(room).map((row) => row.map(String));
}

export function progressCells({ progress }: RoomView): string[][] {
  return progress?.map((player) => [player.name, progressText(player)]) ?? [];
}

/** Once the word is over for all. */
export function wordLines({ round }: View, { points, state }: RoomView): string[] {
  if (!round?.word || state === "playing") return [];
  const scored = points === null ? [] : [say("points-scored", { points })];
  return [
    say("room-word-was", { word: round.word }),
    ...(round.clue ? [round.clue] : []),
    ...scored,
  ];
}

export function hostReportLines({ report }: View): string[] {
  return report ? ["", ...reportLines(report)] : [];
}
