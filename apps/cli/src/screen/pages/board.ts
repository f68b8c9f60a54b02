import type { Art, Cell, Key, MessageId, RoundView } from "@hangman/engine";
import { missesOf, say } from "@hangman/messages";
import { wordsOf, writtenCells } from "@hangman/session";
import { DRAWINGS, picture } from "../../text/art.ts";
import { LARGE_DRAWINGS } from "../../text/large-art.ts";
import { beside, centred, flow, widest, widthOf, wrap } from "../../text/layout.ts";
import { label, labelWidth } from "../../text/synopsis.ts";
import { isLarge } from "../drawing/frame.ts";
import { bad, bold, good, notice } from "../drawing/paint.ts";
import { pressable } from "../drawing/targets.ts";

const MAX_BOARD_WIDTH = 58;
export const LARGE_BOARD_WIDTH = 92;
const KEY_WIDTH = 4;
const LARGE_KEY_WIDTH = 6;

export function boardWidth(width: number): number {
  return Math.min(width, MAX_BOARD_WIDTH);
}

export function labelled(id: MessageId, lines: readonly string[]): string[] {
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
  const caps = keys.map((key) => pressable(key.letter, keyCap(key)));
  return flow(caps, width, width < KEY_WIDTH * 6 ? "" : " ");
}

/** Only a key that is still to be tried has its frame. */
function largeKey(key: Key): string[] {
  const cap = keyCap(key);
  const [edge, gap] = ["─".repeat(widthOf(cap)), " ".repeat(widthOf(cap) + 2)];
  const rows =
    key.state === "untried" ? [`┌${edge}┐`, `│${cap}│`, `└${edge}┘`] : [gap, ` ${cap} `, gap];
  return rows.map((row) => pressable(key.letter, row));
}

function largeAlphabetRows({ keys }: RoundView, width: number): string[] {
  const perRow = Math.floor((width + 1) / LARGE_KEY_WIDTH);
  return Array.from({ length: Math.ceil(keys.length / perRow) }).flatMap((_, row) => {
    const caps = keys.slice(row * perRow, (row + 1) * perRow).map(largeKey);
    return [0, 1, 2].map((line) => caps.map((cap) => cap[line]).join(" "));
  });
}

function chancesRows(round: RoundView, width: number): string[] {
  const text = say("chances-left", { count: round.chancesLeft });
  const meter = "●".repeat(round.chancesLeft) + "○".repeat(round.misses);
  const paint = [bad, bad, notice][round.chancesLeft] ?? good;
  const whole = widthOf(text) + meter.length + 2 <= width ? `${text} ${meter}` : text;
  return wrap(whole, width - 1).map((row) => paint(` ${row}`));
}

/** Chances and alphabet. */
export function status(round: RoundView, width: number): string[] {
  const alphabet = alphabetRows(round, width);
  return [...chancesRows(round, width), ...(alphabet.length <= 5 ? [""] : []), ...alphabet];
}

function largeStatus(round: RoundView, width: number): string[] {
  return [...chancesRows(round, width), "", ...largeAlphabetRows(round, width)];
}

/** The picture, with a panel in whatever room is left beside it. */
export function withPicture(
  round: RoundView,
  art: Art,
  width: number,
  panel: (room: number) => readonly string[],
): string[] {
  const chosen = round.art ?? art;
  const drawings = isLarge(width) ? LARGE_DRAWINGS : DRAWINGS;
  // Measured on the finished picture, so that the panel never moves.
  const finished = picture(chosen, { misses: 1, maxMisses: 1 }, undefined, drawings);
  const indent = Math.min(...finished.filter(Boolean).map((row) => row.search(/\S/)));
  const ink = round.outcome === "lost" ? bad : notice;
  const figure = picture(chosen, round, ink, drawings).map((row) => row.slice(indent));
  const gap = width < MAX_BOARD_WIDTH ? 1 : 8;
  const at = figure.length === 0 ? 0 : widest(finished) - indent + gap;
  const right = panel(width - at);
  const above = Math.max(0, Math.floor((figure.length - right.length) / 2));
  return beside(figure, [...Array<string>(above).fill(""), ...right], at).map((row) => row || " ");
}

type Rows = (width: number) => readonly string[];

/** The board, from roomy to cramped. `below` is what follows the misses. */
export function boardLayouts(
  round: RoundView,
  art: Art,
  pageWidth: number,
  below: Rows,
  above: Rows = () => [],
): string[][] {
  const rest = (width: number, isTight: boolean): string[] => [
    "",
    ...clueRows(round, width),
    ...wordAndMisses(round, width, isTight),
    ...below(width),
  ];
  const layout = (width: number, top: readonly string[], isTight: boolean): string[] =>
    centred([...above(width), ...top, ...rest(width, isTight)], pageWidth, width);
  const large = (width: number): string[] =>
    layout(
      width,
      withPicture(round, art, width, (room) => largeStatus(round, room)),
      false,
    );
  const width = boardWidth(pageWidth);
  const top = withPicture(round, art, width, (room) => status(round, room));
  return [
    ...(isLarge(pageWidth) ? [large(LARGE_BOARD_WIDTH)] : []),
    layout(width, top, false),
    layout(width, top, true),
    layout(width, status(round, width), true),
  ];
}
