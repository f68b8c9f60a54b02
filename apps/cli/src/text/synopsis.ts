import { TEXTS } from "@hangman/session";

export const MENU_ITEMS = [TEXTS.howTo, TEXTS.start, TEXTS.exit].map(
  (item, index) => `[${index + 1}] ${item}`,
);

export const WRONG_CHOICE = "Please choose 1, 2 or 3.";

export function banner(title: string, rule = "-"): string[] {
  const line = rule.repeat(title.length);
  return [line, title, line];
}

export const LABEL_WIDTH = 8;

/** Lines up with `Word:`, `Misses:` and `Guess:`. */
export function label(name: string): string {
  return `${name}:`.padEnd(LABEL_WIDTH);
}
