import type { Art, Cell, Key, RoundView } from "@hangman/engine";
import { missesOf, say } from "@hangman/messages";
import { wordsOf, writtenCells } from "@hangman/session";
import { picture } from "../text/art.ts";
import { beside, flow, widest, widthOf, wrap } from "../text/layout.ts";
import { label, labelWidth } from "../text/synopsis.ts";
import { bad, bold, good, notice } from "./paint.ts";

const MAX_BOARD_WIDTH = 58;
const KEY_WIDTH = 4;

export function boardWidth(width: number): number {
  return Math.min(width, MAX_BOARD_WIDTH);
}

export function labelled(id: string, lines: readonly string[]): string[] {
  return beside([label(id)], lines, labelWidth());
}

/** Letters stand apart so that blanks can be counted, unless a word is then too long for a row. */
function wordRows(cells: readonly Cell[], width: number, isTight: boolean): string[] {
  const words = wordsOf(cells).map((word) => word.map(({ text }) => text ?? "_"));
  const isSpaced = !isTight && words.every((word) => widthOf(word.join(" ")) <= width);
  const pieces = words.flatMap((word) => flow(word, width, isSpaced ? " " : ""));
  return flow(pieces, width, isSpaced ? "   " : " ").map(bold);
}

/** The synopsis' `Word:` and `Misses:` lines. */
export function wordAndMisses(round: RoundView, width: number, isTight = false): string[] {
  const room = width - labelWidth();
  return [
    ...labelled("label-word", wordRows(writtenCells(round), room, isTight)),
    ...labelled("label-misses", wrap(missesOf(round).join(", "), room).map(bad)),
  ];
}

export function clueRows({ clue }: RoundView, width: number): string[] {
  return clue === null ? [] : labelled("label-clue", wrap(clue, width - labelWidth()));
}

function keyCap({ letter, state }: Key): string {
  if (state === "untried") return ` ${letter} `;
  return state === "hit" ? good(bold(`[${letter}]`)) : bad(`-${letter}-`);
}

function alphabetRows({ keys }: RoundView, width: number): string[] {
  return flow(keys.map(keyCap), width, width < KEY_WIDTH * 6 ? "" : " ");
}

function chancesRow(round: RoundView, width: number): string {
  const text = say("chances-left", { count: round.chancesLeft });
  const meter = "●".repeat(round.chancesLeft) + "○".repeat(round.misses);
  const paint = [bad, bad, notice][round.chancesLeft] ?? good;
  return paint(text.length + meter.length + 2 <= width ? ` ${text} ${meter}` : ` ${text}`);
}

/** Chances and alphabet. */
export function status(round: RoundView, width: number): string[] {
  const alphabet = alphabetRows(round, width);
  return [chancesRow(round, width), ...(alphabet.length <= 5 ? [""] : []), ...alphabet];
}

/** The picture, with a panel in whatever room is left beside it. */
export function withPicture(
  round: RoundView,
  art: Art,
  width: number,
  panel: (room: number) => readonly string[],
): string[] {
  const chosen = round.art ?? art;
  // Measured on the finished picture, so that the panel never moves.
  const finished = picture(chosen, { misses: 1, maxMisses: 1 });
  const indent = Math.min(...finished.map((row) => row.search(/\S/)));
  const ink = round.outcome === "lost" ? bad : notice;
  const figure = picture(chosen, round, ink).map((row) => row.slice(indent));
  const gap = width < MAX_BOARD_WIDTH ? 1 : 8;
  const at = figure.length === 0 ? 0 : widest(finished) - indent + gap;
  const right = panel(width - at);
  const above = Math.max(0, Math.floor((figure.length - right.length) / 2));
  return beside(figure, [...Array<string>(above).fill(""), ...right], at).map((row) => row || " ");
}
