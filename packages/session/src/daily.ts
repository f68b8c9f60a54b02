import { alphabetFor, type RoundView } from "@hangman/engine";
import { dailyRoundId, readHistory, statisticsOf } from "@hangman/journal";
import { dailyEntry } from "@hangman/words";
import { localDate } from "./calendar.ts";
import { DEFAULT_MISSES, setupFor } from "./dealer.ts";
import type { Ports } from "./ports.ts";
import type { Deal } from "./session.ts";
import { counted } from "./texts.ts";

/** The same word under the same rules for everyone. The date is today's by default. */
export async function dailyDeal(ports: Ports, date = localDate(ports.now())): Promise<Deal> {
  const entry = await dailyEntry(ports.loadBank, date);
  const alphabet = alphabetFor("en", [entry.text]);
  return { id: dailyRoundId(date), setup: setupFor(entry, "daily", alphabet, DEFAULT_MISSES) };
}

/** A finished puzzle as a few lines that name no letter. */
export async function dailyShareText(
  ports: Ports,
  date: string,
  round: RoundView,
): Promise<string> {
  const { rounds } = await readHistory(ports.journal).catch(() => ({ rounds: [] }));
  const { streak } = statisticsOf(rounds, localDate(ports.now())).daily;
  const result = round.outcome === "won" ? "Won" : "Lost";
  const help = round.helped ? ", with help" : "";
  return [
    `Hangman ${date}`,
    round.attempts.map((attempt) => (attempt.hit ? "🟩" : "❌")).join(""),
    `${result}: ${round.misses}/${round.maxMisses} misses${help}`,
    streak > 0 && `Daily streak: ${counted(streak, "day")}`,
  ]
    .filter(Boolean)
    .join("\n");
}
