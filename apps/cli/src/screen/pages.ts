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
import { beside, centred, flow, widest, wrap } from "../text/layout.ts";
import { banner, labelWidth, menuItems } from "../text/synopsis.ts";
import { boardWidth, clueRows, labelled, status, withPicture, wordAndMisses } from "./board.ts";
import type { KeyHint, Page } from "./frame.ts";
import { accent, bad, bold, CURSOR, good, notice } from "./paint.ts";

const LOGO = [
  "╻ ╻ ┏━┓ ┏┓╻ ┏━╸ ┏┳┓ ┏━┓ ┏┓╻",
  "┣━┫ ┣━┫ ┃┗┫ ┃╺┓ ┃┃┃ ┣━┫ ┃┗┫",
  "╹ ╹ ╹ ╹ ╹ ╹ ┗━┛ ╹ ╹ ╹ ╹ ╹ ╹",
  "━━━ ━━━ ━━━ ━━━ ━━━ ━━━ ━━━",
];
const LAST_SECONDS = 5;

function menuRows(): string[] {
  const items = menuItems().map((item) => item.replace(/^\[\d\]/, (key) => bold(accent(key))));
  return [say("choose"), "", ...items, "", say("choice-prompt") + CURSOR];
}

/** `list` is the title of the player's own list, if "Start game" deals from one. */
export function menuPage(keys: readonly KeyHint[], list: string | null): Page {
  return {
    caption: list === null ? "" : say("using-list", { title: list }),
    keys,
    layouts({ width }) {
      const middle = (lines: readonly string[]): string[] => centred(lines, width);
      const welcome = middle(banner(say("welcome"), "=").map(bold));
      const menu = middle(menuRows());
      return [
        [...middle(LOGO.map(accent)), "", ...welcome, "", ...menu],
        [...welcome, "", ...menu],
        [...middle([bold(say("welcome"))]), "", ...menu],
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
      const rest = [...centred(rules, width), ...centred(menuRows(), width)];
      return [
        [...centred(banner(say("how-to-play")).map(bold), width), "", ...rest],
        [...centred([bold(say("how-to-play"))], width), "", ...rest],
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
  const width = boardWidth(pageWidth);
  const top = withPicture(round, art, width, (room) => status(round, room));
  const rest = (isTight: boolean): string[] => [
    "",
    ...clueRows(round, width),
    ...wordAndMisses(round, width, isTight),
    ...below(width),
  ];
  return [
    [...top, ...rest(false)],
    [...top, ...rest(true)],
    [...status(round, width), ...rest(true)],
  ].map((layout) => centred([...above(width), ...layout], pageWidth, width));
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
    ...banner(title).map((line) => bold(paint(line))),
    ...reveal(room),
  ];
  const standing = match && [
    `${positionText(match)} · ${pointsText(match)}`,
    scoreText(match),
    turnText(match),
  ];
  const next = (room: number): string[] =>
    standing?.flatMap((text) => (text ? wrap(text, room) : [])) ?? menuRows();
  const shared = shareLines(view);
  return {
    caption: captionOf(view),
    keys,
    layouts({ width: pageWidth }) {
      const width = boardWidth(pageWidth);
      const words = ["", ...clueRows(round, width), ...wordAndMisses(round, width), ""];
      const brief = [bold(paint(title)), ...reveal(width), ...wordAndMisses(round, width, true)];
      const choices =
        width < 56
          ? [...shared, ...next(width)]
          : beside(next(width), shared, widest(next(width)) + 4);
      return [
        [...withPicture(round, art, width, verdict), ...words, ...choices],
        [...brief, ...withPicture(round, art, width, next)],
        [...brief, "", ...next(width)],
      ].map((layout) => centred(layout, pageWidth, width));
    },
  };
}
