import type { Art, RoundView } from "@hangman/engine";
import {
  captionOf,
  isOneWord,
  pointsText,
  positionText,
  say,
  scoreText,
  shareLines,
  turnText,
} from "@hangman/messages";
import type { View } from "@hangman/session";
import { beside, centred, flow, widest, widthOf, wrap } from "../text/layout.ts";
import { banner, labelWidth, menuItems } from "../text/synopsis.ts";
import {
  boardWidth,
  clueRows,
  LARGE_BOARD_WIDTH,
  labelled,
  largeStatus,
  status,
  withPicture,
  wordAndMisses,
} from "./board.ts";
import { isLarge, type KeyHint, type Page } from "./frame.ts";
import { accent, bad, bold, CURSOR, good, notice } from "./paint.ts";
import { pressable } from "./targets.ts";

const LOGO = [
  "╻ ╻ ┏━┓ ┏┓╻ ┏━╸ ┏┳┓ ┏━┓ ┏┓╻",
  "┣━┫ ┣━┫ ┃┗┫ ┃╺┓ ┃┃┃ ┣━┫ ┃┗┫",
  "╹ ╹ ╹ ╹ ╹ ╹ ┗━┛ ╹ ╹ ╹ ╹ ╹ ╹",
  "━━━ ━━━ ━━━ ━━━ ━━━ ━━━ ━━━",
];
const LARGE_LOGO = [
  "██    ██    ▄████▄    ███   ██    ▄█████    ██▄  ▄██    ▄████▄    ███   ██",
  "██    ██   ██    ██   ████  ██   ██         ████████   ██    ██   ████  ██",
  "████████   ████████   ██ ██ ██   ██  ████   ██ ▀▀ ██   ████████   ██ ██ ██",
  "██    ██   ██    ██   ██  ████   ██    ██   ██    ██   ██    ██   ██  ████",
  "██    ██   ██    ██   ██   ███    ▀████▀    ██    ██   ██    ██   ██   ███",
  "▄▄▄▄▄▄▄▄   ▄▄▄▄▄▄▄▄   ▄▄▄▄▄▄▄▄   ▄▄▄▄▄▄▄▄   ▄▄▄▄▄▄▄▄   ▄▄▄▄▄▄▄▄   ▄▄▄▄▄▄▄▄",
];
const LAST_SECONDS = 5;

/** A title that is too long for one row goes without its rules. */
export function bannerWithin(title: string, width: number, rule?: string): string[] {
  return widthOf(title) <= width ? banner(title, rule) : wrap(title, width);
}

function menuRows(width: number): string[] {
  const painted = (row: string): string => row.replace(/^\[\d\]/, (key) => bold(accent(key)));
  const items = menuItems().flatMap((item, index) =>
    wrap(item, width).map((row) => pressable(`${index + 1}`, painted(row))),
  );
  const prompt = wrap(say("choice-prompt"), width - 1);
  return [
    ...wrap(say("choose"), width),
    "",
    ...items,
    "",
    ...prompt.with(-1, prompt.at(-1) + CURSOR),
  ];
}

/** `list` is the title of the player's own list, if "Start game" deals from one. */
export function menuPage(keys: readonly KeyHint[], list: string | null): Page {
  return {
    caption: list === null ? "" : say("using-list", { title: list }),
    keys,
    layouts({ width }) {
      const middle = (lines: readonly string[]): string[] => centred(lines, width);
      const welcome = middle(bannerWithin(say("welcome"), width, "=").map(bold));
      const menu = middle(menuRows(width));
      const large = [...middle(LARGE_LOGO.map(accent)), "", "", ...welcome, "", "", ...menu];
      return [
        ...(isLarge(width) ? [large] : []),
        [...middle(LOGO.map(accent)), "", ...welcome, "", ...menu],
        [...welcome, "", ...menu],
        [...middle(wrap(say("welcome"), width).map(bold)), "", ...menu],
      ];
    },
  };
}

export function howToPage(): Page {
  return {
    keys: [
      ["2", "key-start"],
      ["Esc", "key-menu"],
    ],
    layouts({ width }) {
      const rules = [say("rules-goal"), say("rules-play")].flatMap((paragraph) => [
        ...wrap(paragraph.replaceAll("\n", " "), Math.min(width, 78)),
        "",
      ]);
      const rest = [...centred(rules, width), ...centred(menuRows(width), width)];
      return [
        [...centred(bannerWithin(say("how-to-play"), width).map(bold), width), "", ...rest],
        [...centred(wrap(say("how-to-play"), width).map(bold), width), "", ...rest],
      ];
    },
  };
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

/** Where a match stands. With several players the score waits for the word's result. */
function standingRows({ match, secondsLeft: seconds }: View, width: number): string[] {
  const parts =
    match && !isOneWord(match) ? [positionText(match), turnText(match) ?? scoreText(match)] : [];
  const paint = seconds !== null && seconds <= LAST_SECONDS ? bad : notice;
  const clock = seconds === null ? [] : [paint(say("seconds-left", { seconds }))];
  const rows = flow(
    [...parts.flatMap((part) => wrap(part, width)).map(bold), ...clock],
    width,
    " · ",
  );
  return rows.length > 0 ? [...rows, ""] : [];
}

/** `answer` is the whole answer so far, while one is being typed. */
export function roundPage(view: View, round: RoundView, art: Art, answer: string | null): Page {
  const typed = (width: number): string[] => {
    const rows = answer === null ? [""] : wrap(`=${answer}`, width - labelWidth() - 1).slice(-2);
    return labelled("label-guess", rows.with(-1, rows.at(-1) + CURSOR));
  };
  const help = round.hasHiddenClue ? "key-clue" : round.offersAdvice && "key-advice";
  const keys: KeyHint[] = [
    [`${round.keys[0]?.letter}-${round.keys.at(-1)?.letter}`, "key-guess"],
    ["=", "key-answer"],
    ...(help ? [["?", help] as const] : []),
    ["!", "key-give-up"],
    ["Esc", "key-menu"],
  ];
  const answering: KeyHint[] = [
    ["Enter", "key-try-answer"],
    ["Esc", "key-letters"],
  ];
  return {
    caption: captionOf(view),
    anchor: "end",
    layouts: ({ width }) =>
      boardLayouts(round, art, width, typed, (room) => standingRows(view, room)),
    keys: answer === null ? keys : answering,
  };
}

/** In a match, the score takes the place of the menu. */
export function resultPage(view: View, art: Art, keys: readonly KeyHint[]): Page {
  const round = view.round as RoundView;
  const match = view.match && !isOneWord(view.match) ? view.match : null;
  const hasWon = round.outcome === "won";
  const [title, paint] = hasWon ? [say("you-win"), good] : [say("you-lose"), bad];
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
