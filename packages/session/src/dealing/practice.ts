import { InputError, rulesInForce, type Setup } from "@hangman/engine";
import { type History, isDue, practiceWords, readRound } from "@hangman/journal";
import { localDate } from "../calendar.ts";
import type { Ports } from "../ports.ts";
import type { Settings } from "../settings.ts";
import { roundRules } from "./words.ts";

/**
 * Up to `count` words, the longest due first, with the clues and alphabets that they were first
 * played with. One that was spelt is spelt again. `justSeen` is left out.
 * Throws an InputError if there is none.
 */
export async function dueSetups(
  { journal, now }: Ports,
  { rounds }: History,
  settings: Settings,
  count: number,
  justSeen?: string,
): Promise<[Setup, ...Setup[]]> {
  const words = practiceWords(rounds, localDate(now()));
  const due = words.filter((word) => isDue(word, now()));
  const unseen = due.filter(({ word }) => word.toLowerCase() !== justSeen?.toLowerCase());
  const setups: Setup[] = [];
  for (const { roundId } of unseen) {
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
  if (unseen.length < due.length) throw new InputError("just-seen");
  throw new InputError("nothing-due", { date: localDate(new Date(next.dueAt)) });
}
