import { type Art, patternOf } from "@hangman/engine";
import { awaitedText, positionText, progressText, say } from "@hangman/messages";
import type { RoomView, View } from "@hangman/session";
import { table } from "../text/layout.ts";
import {
  hostReportLines,
  invitationLines,
  playersLine,
  standingsCells,
  wordLines,
} from "../text/room.ts";
import { unaskedClueLines } from "./narrator.ts";
import type { Style } from "./styles.ts";

interface Telling {
  readonly style: Style;
  readonly art: Art;
  readonly site: string;
}

function boardLines(view: View, before: View | null, { style, art }: Telling): string[] {
  const { round, match, secondsLeft: seconds } = view;
  if (!round || !match) return [];
  const clock = seconds === null ? [] : [say("seconds-left", { seconds })];
  const old = view.roundId === before?.roundId ? before.round : null;
  if (!old) return [...style.opening(view, round, art, positionText(match)), ...clock];
  // The closing lines have the word and its clue.
  if (round.word !== null && view.room?.isWatching) return [];
  const isHit = patternOf(round) !== patternOf(old);
  const hasMoved = isHit || round.misses !== old.misses;
  const hasEnded = round.outcome !== old.outcome && !view.room?.isWatching;
  return [
    ...(round.word === null ? unaskedClueLines(round, old) : []),
    ...(hasMoved ? [...style.afterGuess(view, round, art, isHit), ...clock] : []),
    ...(hasEnded && round.timedOut ? ["", say("time-up")] : []),
    ...(hasEnded ? ["", say(round.outcome === "won" ? "you-win" : "you-lose")] : []),
  ];
}

/** A line for each player who has come, finished or left, where one for each guess would flood. */
function progressLines(room: RoomView, before?: RoomView | null): string[] {
  if (!before) return [];
  const isSameWord = room.state === "playing" && before.state === "playing";
  const lines = (room.progress ?? []).flatMap((player) => {
    const old = before.progress?.find(({ name }) => name === player.name);
    const isSame = old?.board?.outcome === player.board?.outcome && old?.isAway === player.isAway;
    const isNews = old ? isSameWord && !isSame : player.isLate;
    return isNews ? table([[player.name, progressText(player)]]) : [];
  });
  const isShorter = room.mode !== "together" && room.awaited.length < before.awaited.length;
  return isSameWord && isShorter ? [...lines, awaitedText(room)] : lines;
}

function askLines({ asking }: RoomView, before?: RoomView | null): string[] {
  return (asking ?? [])
    .filter(({ name }) => !before?.asking?.some((old) => old.name === name))
    .flatMap((ask) => [say("room-ask", { ...ask }), say("room-ask-how", { name: ask.name })]);
}

function closingLines(view: View, room: RoomView): string[] {
  const isOver = room.state === "finished";
  const next = isOver ? [say("room-host-again"), say("room-host-other")] : [say("room-host-next")];
  return [
    ...["", ...wordLines(view, room), "", ...table(standingsCells(room))],
    ...hostReportLines(view),
    ...(room.isHost ? ["", say("room-title", { code: room.code }), ...next] : []),
  ];
}

/** What has happened in a room between two views. */
export function roomNews(view: View, before: View | null, telling: Telling): string[] {
  const { room } = view;
  const old = before?.room;
  if (!room) return [];
  if (room.state === "closed") return old?.state === "closed" ? [] : [say("room-closed")];
  const lines: string[] = [];
  if (!old) {
    if (room.isHost) lines.push(...invitationLines(room, telling.site), say("room-host-words"));
    else lines.push(say("room-title", { code: room.code }));
  }
  if (!old || (room.state === "lobby" && (old.state !== "lobby" || old.mode !== room.mode)))
    lines.push(say("room-mode", { mode: room.mode }));
  if (old?.pause && !room.pause && !room.status) lines.push(say("room-goes-on"));
  if (room.connection === "lost" && old?.connection !== "lost")
    lines.push(say("room-connection-lost"));
  if (room.connection === "open" && old?.connection === "lost")
    lines.push(say("room-connection-back"));
  if (old && room.isHost && room.isLocked !== old.isLocked)
    lines.push(say(room.isLocked ? "room-is-locked" : "room-is-open"));
  if (room.isHost && room.progress?.length !== old?.progress?.length) lines.push(playersLine(room));
  lines.push(
    ...boardLines(view, before, telling),
    ...progressLines(room, old),
    ...askLines(room, old),
  );
  const isOver = room.state === "between" || room.state === "finished";
  if (isOver && (room.state !== old?.state || room.serial !== old.serial))
    lines.push(...closingLines(view, room));
  const status = room.status && say(room.status);
  const isSaid = old?.status && status === say(old.status) && view.roundId === before?.roundId;
  return status && !isSaid ? [...lines, status] : lines;
}
