import {
  type Entry,
  type Place,
  pickRules,
  type Rules,
  rulesAt,
  rulesInForce,
} from "@hangman/engine";
import type { Ports } from "../ports.ts";
import { DEFAULT_SETTINGS, type Settings, type WordChoice, wordChoiceIn } from "../settings.ts";
import { BANK_MATCH_WORDS, shuffled } from "./deck.ts";
import { wordsFor } from "./words.ts";

/** All that the form of a homework, a match or a room chooses. The settings do not change by it. */
export type Plan = WordChoice & Rules;

/** The rules that such a form offers: those of its place, and those that a link can carry. */
export function planned(place: Place): ReturnType<typeof rulesAt<Place>> {
  return rulesAt(place, "challenge").filter(([name]) => place !== "room" || name !== "noAdvice");
}

/** A form starts from the settings and their list. Their picture is the player's, and stays out. */
export function planFrom(settings: Settings, list: Rules = {}): Plan {
  const rules = pickRules({ ...settings, picture: undefined }, "challenge");
  return { ...wordChoiceIn(settings), ...rules, ...rulesInForce(list, "list") };
}

/** Has a key for each rule of the form, so that one which was left open overrides too. */
export function rulesOfPlan(plan: Plan, place: Place): Rules {
  return Object.fromEntries(planned(place).map(([name]) => [name, plan[name]]));
}

export function settingsOfPlan(plan: Plan, settings = DEFAULT_SETTINGS): Settings {
  return { ...settings, ...wordChoiceIn(plan), ...pickRules(plan, "settings") };
}

export interface SetWords {
  readonly title: string | null;
  readonly lang: string;
  readonly entries: readonly Entry[];
}

/** The words of a homework: all of a list, or a draw from the bank that is the same for each pupil. */
export async function wordsToSet(
  ports: Pick<Ports, "loadBank" | "openList" | "random">,
  plan: Plan,
): Promise<SetWords> {
  const { pool, list, lang } = await wordsFor(ports, settingsOfPlan(plan));
  if (list) return { title: list.title, lang, entries: pool };
  const entries = shuffled(pool, ports.random).slice(0, BANK_MATCH_WORDS);
  return { title: (plan.category && entries[0]?.category) ?? null, lang, entries };
}
