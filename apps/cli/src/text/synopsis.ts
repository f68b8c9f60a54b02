import type { MessageId } from "@hangman/engine";
import { MENU_MESSAGES, say } from "@hangman/messages";
import { MENU } from "@hangman/session";

export function menuItems(): string[] {
  return MENU.map((item, index) => `[${index + 1}] ${say(MENU_MESSAGES[item])}`);
}

export function banner(title: string, rule = "-"): string[] {
  const line = rule.repeat([...title].length);
  return [line, title, line];
}

const LABELS: readonly MessageId[] = [
  "label-word",
  "label-misses",
  "label-guess",
  "label-clue",
  "label-topic",
];

/** Where the column after the labels begins. The synopsis has it at 8. */
export function labelWidth(): number {
  return Math.max(8, ...LABELS.map((id) => say(id).length + 1));
}

/** A message that lines up with `Word:`, `Misses:` and `Guess:`. */
export function label(id: MessageId): string {
  return say(id).padEnd(labelWidth());
}
