import type { Art, RoundView } from "@hangman/engine";
import { captionOf, TEXTS } from "@hangman/session";
import { beside, centred, wrap } from "../text/layout.ts";
import { banner, LABEL_WIDTH, MENU_ITEMS } from "../text/synopsis.ts";
import { boardWidth, clueRows, labelled, status, withPicture, wordAndMisses } from "./board.ts";
import type { KeyHint, Page } from "./frame.ts";
import { accent, bad, bold, CURSOR, good } from "./paint.ts";

const LOGO = [
  "╻ ╻ ┏━┓ ┏┓╻ ┏━╸ ┏┳┓ ┏━┓ ┏┓╻",
  "┣━┫ ┣━┫ ┃┗┫ ┃╺┓ ┃┃┃ ┣━┫ ┃┗┫",
  "╹ ╹ ╹ ╹ ╹ ╹ ┗━┛ ╹ ╹ ╹ ╹ ╹ ╹",
  "━━━ ━━━ ━━━ ━━━ ━━━ ━━━ ━━━",
];

const MENU = [
  TEXTS.choose,
  "",
  ...MENU_ITEMS.map((item) => item.replace(/^\[\d\]/, (key) => bold(accent(key)))),
  "",
  `${TEXTS.enterChoice} ${CURSOR}`,
];

export function menuPage(keys: readonly KeyHint[]): Page {
  return {
    keys,
    layouts({ width }) {
      const middle = (lines: readonly string[]): string[] => centred(lines, width);
      const welcome = middle(banner(TEXTS.welcome, "=").map(bold));
      return [
        [...middle(LOGO.map(accent)), "", ...welcome, "", ...middle(MENU)],
        [...welcome, "", ...middle(MENU)],
        [...middle([bold(TEXTS.welcome)]), "", ...middle(MENU)],
      ];
    },
  };
}

export function howToPage(): Page {
  return {
    keys: [
      ["2", "start game"],
      ["Esc", "menu"],
    ],
    layouts({ width }) {
      const rules = TEXTS.rules.flatMap((paragraph) => [
        ...wrap(paragraph.replaceAll("\n", " "), Math.min(width, 78)),
        "",
      ]);
      const rest = [...centred(rules, width), ...centred(MENU, width)];
      return [
        [...centred(banner(TEXTS.howTo).map(bold), width), "", ...rest],
        [...centred([bold(TEXTS.howTo)], width), "", ...rest],
      ];
    },
  };
}

/** The board, from roomy to cramped. `below` is what follows the misses. */
export function boardLayouts(
  round: RoundView,
  art: Art,
  pageWidth: number,
  below: (width: number) => readonly string[],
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
  ].map((layout) => centred(layout, pageWidth, width));
}

/** `answer` is the whole answer so far, while one is being typed. */
export function roundPage(round: RoundView, art: Art, answer: string | null): Page {
  const typed = (width: number): string[] => {
    const rows = answer === null ? [""] : wrap(`=${answer}`, width - LABEL_WIDTH - 1).slice(-2);
    return labelled("Guess", rows.with(-1, rows.at(-1) + CURSOR));
  };
  const letters = `${round.keys[0]?.letter}-${round.keys.at(-1)?.letter}`;
  return {
    caption: captionOf(round),
    anchor: "end",
    layouts: ({ width }) => boardLayouts(round, art, width, typed),
    keys:
      answer === null
        ? [
            [letters, "guess"],
            ["=", "whole answer"],
            ["?", round.hasHiddenClue ? "clue" : "advice"],
            ["!", "give up"],
            ["Esc", "menu"],
          ]
        : [
            ["Enter", "try this answer"],
            ["Esc", "back to letters"],
          ],
  };
}

export interface Result {
  readonly round: RoundView;
  readonly art: Art;
  readonly offersMenu: boolean;
  /** A daily puzzle's lines to share. */
  readonly shared: readonly string[];
  readonly keys: readonly KeyHint[];
}

export function resultPage({ round, art, offersMenu, shared, keys }: Result): Page {
  const [title, paint] = round.outcome === "won" ? [TEXTS.win, good] : [TEXTS.lose, bad];
  const reveal = (room: number): string[] =>
    round.outcome === "won" ? [] : wrap(`${TEXTS.correctWord} ${round.word}`, room).map(bold);
  const verdict = (room: number): string[] => [
    ...banner(title).map((line) => bold(paint(line))),
    ...reveal(room),
  ];
  const menu = offersMenu ? MENU : [];
  return {
    caption: captionOf(round),
    keys,
    layouts({ width: pageWidth }) {
      const width = boardWidth(pageWidth);
      const words = ["", ...clueRows(round, width), ...wordAndMisses(round, width), ""];
      const brief = [bold(paint(title)), ...reveal(width), ...wordAndMisses(round, width, true)];
      const choices = width < 56 ? [...shared, ...menu] : beside(menu, shared, 28);
      return [
        [...withPicture(round, art, width, verdict), ...words, ...choices],
        [...brief, ...withPicture(round, art, width, () => menu)],
        [...brief, "", ...menu],
      ].map((layout) => centred(layout, pageWidth, width));
    },
  };
}
