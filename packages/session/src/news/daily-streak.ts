import { readFigures } from "@hangman/journal";
import { localDate } from "../calendar.ts";
import type { Details } from "../flow/facts.ts";
import type { Ports } from "../ports.ts";

/** A journal that cannot be read has no streak. */
export async function streak({ journal, now }: Ports, edition: string): Promise<Details> {
  const figures = await readFigures(journal, localDate(now())).catch(() => null);
  return { streak: figures?.statistics.editions[edition]?.streak ?? 0 };
}
