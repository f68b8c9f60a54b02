import { readHistory } from "./history.ts";
import type { Journal } from "./journal.ts";
import { type Figures, statisticsOf } from "./statistics.ts";

/** `today` is the player's local date, as YYYY-MM-DD. */
export async function readFigures(journal: Journal, today: string): Promise<Figures> {
  if (journal.figures) return journal.figures(today);
  const { rounds, problems } = await readHistory(journal);
  return { statistics: statisticsOf(rounds, today), problems };
}
