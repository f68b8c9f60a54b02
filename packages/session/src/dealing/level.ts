import { baseLanguage } from "@hangman/engine";
import { lastRounds, ownFinished } from "@hangman/journal";
import type { Level } from "@hangman/words";
import { localDate } from "../calendar.ts";
import type { Ports } from "../ports.ts";

const LADDER: readonly Level[] = ["easy", "easy", "normal", "normal", "hard", "hard"];
const FIRST_RUNG = 2;
/** A loss weighs double, so that a player settles where two words in three are won. */
const STEP = { won: 1, lost: -2, unfinished: 0 };
const ROUNDS_REMEMBERED = 10;

/** The level that the player's last rounds in a language have led to. */
export async function levelReached({ journal, now }: Ports, lang: string): Promise<Level> {
  const rounds = await lastRounds(journal, ROUNDS_REMEMBERED).catch(() => []);
  let rung = FIRST_RUNG;
  for (const round of ownFinished(rounds, localDate(now()))) {
    if (baseLanguage(round.lang) !== baseLanguage(lang)) continue;
    rung = Math.max(0, Math.min(LADDER.length - 1, rung + STEP[round.outcome]));
  }
  return LADDER[rung] as Level;
}
