import type { Art, RoundView } from "@hangman/engine";
import { awaitedText, positionText, say, verdictOn } from "@hangman/messages";
import type { RoomView, View } from "@hangman/session";
import { centred, flow, tableWithin, wrap } from "../../text/layout.ts";
import {
  hostReportLines,
  invitationLines,
  playersLine,
  progressCells,
  standingsCells,
  wordLines,
} from "../../text/room.ts";
import type { Page } from "../drawing/frame.ts";
import { bad, bold, good, notice } from "../drawing/paint.ts";
import { boardLayouts, wordAndMisses } from "./board.ts";
import { guessRows } from "./round.ts";
import { textLayouts } from "./text.ts";

type Layouts = Page["layouts"];

function headRows(view: View, room: RoomView, width: number): string[] {
  const { match, secondsLeft: seconds } = view;
  const parts = [
    room.connection === "lost" && bad(say("room-connection-lost")),
    match && room.position > 0 && room.state !== "finished" && bold(positionText(match)),
    seconds !== null && notice(say("seconds-left", { seconds })),
    room.isHost && room.isLocked && notice(say("room-is-locked")),
    room.status && say(room.status),
    room.mode !== "together" && room.state === "playing" && room.isHost && awaitedText(room),
    !!room.asking?.length && notice(say("room-ask-hidden")),
  ];
  return [
    ...flow(
      parts.flatMap((part) => (part ? wrap(part, width) : [])),
      width,
      " · ",
    ),
    "",
  ];
}

export function lobbyLayouts(view: View, room: RoomView, site: string, qr: string[]): Layouts {
  const [code = "", link = ""] = invitationLines(room, site);
  const lines = (width: number): string[] => [
    ...(room.isHost ? [bold(code), link] : []),
    ...headRows(view, room, width),
    say("room-mode", { mode: room.mode }),
    ...(room.isHost ? ["", playersLine(room)] : []),
  ];
  return (size) => {
    const [text = []] = textLayouts(lines)(size);
    return room.isHost ? [[...centred(qr, size.width), ...text], text] : [text];
  };
}

/** `answer` is the whole answer so far, while one is being typed. */
export function ownBoardLayouts(
  view: View,
  room: RoomView,
  art: Art,
  answer: string | null,
): Layouts {
  const round = view.round as RoundView;
  const below = (width: number): string[] => {
    if (round.outcome === "unfinished") return guessRows(answer, width);
    return ["", bold((round.outcome === "won" ? good : bad)(verdictOn(round, art)))];
  };
  return ({ width }) =>
    boardLayouts(round, art, width, below, (inner) => headRows(view, room, inner));
}

/** The players' progress during a word, and the standings after it. */
export function overviewLayouts(view: View, room: RoomView): Layouts {
  const isPlaying = room.state === "playing";
  const cells = isPlaying && room.isHost ? progressCells(room) : standingsCells(room);
  return textLayouts((width) => [
    ...headRows(view, room, width),
    ...(isPlaying && view.round
      ? wordAndMisses(view.round, width)
      : wordLines(view, room).map(bold)),
    // The host's report has the standings in it.
    ...(view.report ? hostReportLines(view) : ["", ...tableWithin(cells, width)]),
  ]);
}
