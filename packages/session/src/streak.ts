import { readFigures } from "@hangman/journal";
import { localDate } from "./calendar.ts";
import type { Ports } from "./ports.ts";

/** A journal that cannot be read has no streak. */
export async function dailyStreak({ journal, now }: Ports, edition: string): Promise<number> {
  const figures = await readFigures(journal, localDate(now())).catch(() => null);
  return figures?.statistics.editions[edition]?.streak ?? 0;
}
