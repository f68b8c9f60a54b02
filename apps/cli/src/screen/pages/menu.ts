import type { Art } from "@hangman/engine";
import { howToTexts, say } from "@hangman/messages";
import { centred, widthOf, wrap } from "../../text/layout.ts";
import { banner, menuItems } from "../../text/synopsis.ts";
import { isLarge, type KeyHint, type Page } from "../drawing/frame.ts";
import { accent, bold, CURSOR } from "../drawing/paint.ts";
import { pressable } from "../drawing/targets.ts";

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

/** A title that is too long for one row goes without its rules. */
export function bannerWithin(title: string, width: number, rule?: string): string[] {
  return widthOf(title) <= width ? banner(title, rule) : wrap(title, width);
}

export function menuRows(width: number): string[] {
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

export function howToPage(art: Art): Page {
  return {
    keys: [
      ["2", "key-start"],
      ["Esc", "key-menu"],
    ],
    layouts({ width }) {
      const rules = howToTexts(art).flatMap((paragraph) => [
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
