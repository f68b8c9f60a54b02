import { MENU_MESSAGES, say } from "@hangman/messages";
import { MENU } from "@hangman/session";

export function menuItems(): string[] {
  return MENU.map((item, index) => `[${index + 1}] ${say(MENU_MESSAGES[item])}`);
}

export function banner(title: string, rule = "-"): string[] {
  const line = rule.repeat([...title].length);
  return [line, title, line];
}

export const LABEL_WIDTH = 8;

/** A message that lines up with `Word:`, `Misses:` and `Guess:`. */
export function label(id: string): string {
  return `${say(id)} `.padEnd(LABEL_WIDTH);
}
