import type { Art } from "@hangman/engine";
import {
  captionOf,
  pointsText,
  positionText,
  say,
  scoreText,
  shareLines,
  turnText,
  verdictOn,
} from "@hangman/messages";
import type { BoardView } from "@hangman/session";
import { beside, centred, widest, wrap } from "../../text/layout.ts";
import { isLarge, type KeyHint, type Page } from "../drawing/frame.ts";
import { bad, bold, good } from "../drawing/paint.ts";
import { boardWidth, clueRows, LARGE_BOARD_WIDTH, withPicture, wordAndMisses } from "./board.ts";
import { bannerWithin, menuRows } from "./menu.ts";

/** In a match, the score takes the place of the menu. */
export function resultPage(view: BoardView, art: Art, keys: readonly KeyHint[]): Page {
  const { round } = view;
  const match = view.match && !view.match.isOneWord ? view.match : null;
  const hasWon = round.outcome === "won";
  const [title, paint] = [verdictOn(round, art), hasWon ? good : bad];
  const reveal = (room: number): string[] =>
    hasWon ? [] : wrap(say("correct-word", { word: round.word ?? "" }), room).map(bold);
  const verdict = (room: number): string[] => [
    ...bannerWithin(title, room).map((line) => bold(paint(line))),
    ...reveal(room),
  ];
  const standing = match && [
    `${positionText(match)} · ${pointsText(match)}`,
    scoreText(match),
    turnText(match),
  ];
  const next = (room: number): string[] =>
    standing?.flatMap((text) => (text ? wrap(text, room) : [])) ?? menuRows(room);
  const shared = shareLines(view);
  return {
    caption: captionOf(view),
    keys,
    layouts({ width: pageWidth }) {
      const width = boardWidth(pageWidth);
      const words = (room: number): string[] => [
        "",
        ...clueRows(round, room),
        ...wordAndMisses(round, room),
      ];
      const brief = [bold(paint(title)), ...reveal(width), ...wordAndMisses(round, width, true)];
      const at = widest(next(width)) + 4;
      const isSideBySide =
        width >= 56 && at + widest(shared) <= pageWidth - (pageWidth - width) / 2;
      const sharedRows = (room: number): string[] => shared.flatMap((line) => wrap(line, room));
      const choices = isSideBySide
        ? beside(next(width), shared, at)
        : [...sharedRows(width), ...next(width)];
      const panel = (room: number): string[] => [
        ...verdict(room),
        "",
        ...(shared.length > 0 ? [...sharedRows(room), ""] : []),
        ...next(room),
      ];
      const large = (room: number): string[] =>
        centred([...withPicture(round, art, room, panel), ...words(room)], pageWidth, room);
      const usual = [
        [...withPicture(round, art, width, verdict), ...words(width), "", ...choices],
        [...brief, ...withPicture(round, art, width, next)],
        [...brief, "", ...next(width)],
      ].map((layout) => centred(layout, pageWidth, width));
      return isLarge(pageWidth) ? [large(LARGE_BOARD_WIDTH), ...usual] : usual;
    },
  };
}
