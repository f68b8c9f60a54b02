import { InputError, rulesInForce, type Setup } from "@hangman/engine";
import { type History, practiceWords, readRound } from "@hangman/journal";
import { localDate, localDateTime } from "../calendar.ts";
import type { Ports } from "../ports.ts";
import type { Settings } from "../settings.ts";
import { roundRules } from "./words.ts";

const MINUTE_MS = 60_000;

/**
 * Up to `count` words, the longest due first, with the clues and alphabets that they were first
 * played with. One that was spelt is spelt again. Throws an InputError if none is due.
 */
export async function dueSetups(
  { journal, now }: Ports,
  { rounds }: History,
  settings: Settings,
  count: number,
): Promise<[Setup, ...Setup[]]> {
  const today = localDate(now());
  const words = practiceWords(rounds, today);
  const due = words.filter((word) => word.unaidedWins === 0 || word.dueAt <= now().getTime());
  const setups: Setup[] = [];
  for (const { roundId } of due) {
    if (setups.length === count) break;
    const log = await readRound(journal, roundId).catch(() => null);
    if (!log?.state.context.round) continue;
    const { word, setup: played } = log.state.context.round;
    const { article, clue, category, list, rivals } = played;
    const { spell, say, look, show } = played.rules;
    const asBefore = spell && rulesInForce({ spell, say, look, show });
    const chosen = { ...settings, ...asBefore, evil: false };
    const rules = roundRules(chosen, word, played.rules.alphabet, clue);
    setups.push({ word, article, mode: "practice", clue, category, list, rivals, rules });
  }
  const [first, ...others] = setups;
  if (first) return [first, ...others];
  const [next] = words;
  if (!next) throw new InputError("nothing-to-practise");
  // Rounded up to the minute, so that the word is there at the time named.
  const dueAt = new Date(Math.ceil(next.dueAt / MINUTE_MS) * MINUTE_MS);
  const [date = "", time = ""] = localDateTime(dueAt).split(" ");
  throw new InputError(date === today ? "nothing-due-yet" : "nothing-due", { date, time });
}
