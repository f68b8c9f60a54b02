import { rulesAt } from "@hangman/engine";
import type { MatchSummary } from "@hangman/journal";
import { say } from "./say.ts";

/** How far a lone survival run came, in words. */
export function survivedText({ players }: MatchSummary, isBest: boolean): string {
  const words = say("match-size", { count: players[0]?.won ?? 0 });
  return isBest ? say("survival-best", { best: words }) : words;
}

/** What tells a personal best from the others: its player, its words and its rules. */
export function runText({ players, title, terms }: MatchSummary, language: string): string {
  const { rules = {}, level, shortest, longest } = terms ?? {};
  const ruleTexts = rulesAt().map(([name, { label }]) => {
    const value = rules[name];
    if (value === undefined || value === true) return value && say(label);
    return `${say(label)} ${say("rule-value", { value: `${value}` })}`;
  });
  return [
    players[0]?.name,
    title,
    language,
    level && say("rule-value", { value: level }),
    (shortest ?? longest) && `${say("survival-length")} ${shortest ?? ""}–${longest ?? ""}`,
    ...ruleTexts,
  ]
    .filter(Boolean)
    .join(" · ");
}
