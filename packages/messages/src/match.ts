import { type MatchView, notice, type Standing, type WordResult } from "@hangman/engine";
import type { View } from "@hangman/session";
import { say } from "./say.ts";

type Seated = Pick<Standing, "name" | "seat">;

export function playerName({ name, seat }: Seated): string {
  return name || say("player-number", { number: seat + 1 });
}

export function nameAt({ players }: Pick<MatchView, "players">, seat: number): string {
  return playerName({ name: players[seat]?.name ?? "", seat });
}

export function matchTitle({ kind, title }: Pick<MatchView, "kind" | "title">): string {
  if (kind === "words") return title ?? say("match");
  return [say(kind === "duel" ? "duel" : "survival"), title].filter(Boolean).join(" · ");
}

/** "Word 3 of 12". A survival run has no end to count toward. */
export function positionText(match: Pick<MatchView, "kind" | "position" | "total">): string {
  const { kind, position, total } = match;
  if (total === null || kind === "survival") return say("word-position", { position });
  return say("word-position-of", { position, total });
}

export function scoreText({ players }: Pick<MatchView, "players">): string {
  if (players.length === 1) return say("score-alone", { score: players[0]?.score ?? 0 });
  const scores = players.map((player) =>
    notice("score-of", { name: playerName(player), score: player.score }),
  );
  return say("score-of-all", { scores });
}

/** Who guesses now or, between words, next. Null for a lone player, and after the end. */
export function turnText(match: MatchView): string | null {
  if (match.turn === null || match.players.length === 1) return null;
  return say(match.isBetween ? "next-turn-of" : "turn-of", { name: nameAt(match, match.turn) });
}

/** What the last word scored. */
export function pointsText(match: MatchView): string {
  const { points = 0, scorer = 0 } = match.results.at(-1) ?? {};
  if (match.players.length === 1) return say("points-scored", { points });
  return say("points-scored-by", { points, name: nameAt(match, scorer) });
}

/** The match's rules, a sentence each. */
export function ruleTexts({ kind, seconds, showsClues, offersAdvice }: MatchView): string[] {
  return [
    kind === "survival" && say("rule-survival"),
    say(kind === "duel" ? "rule-duel-score" : "rule-score"),
    seconds !== null && say("rule-seconds", { seconds }),
    showsClues && say("rule-clues"),
    !offersAdvice && say("rule-no-advice"),
  ].filter((text) => text !== false);
}

export function outcomeText({ won, helped, timedOut }: WordResult): string {
  const outcome = won ? (helped ? "helped" : "won") : timedOut ? "timed-out" : "lost";
  return say("word-outcome", { outcome });
}

/** How a finished match went: its headline first. */
export function verdictTexts(match: NonNullable<View["match"]>): string[] {
  const { kind, players, winners, best, isNewBest } = match;
  const { won = 0, played = 0 } = players[0] ?? {};
  if (winners.length > 0) {
    const names = winners.map((seat) => nameAt(match, seat));
    return [
      names.length > 1 ? say("match-drawn", { names }) : say("match-winner", { name: names }),
    ];
  }
  const total = (match.isChallenge && match.total) || played;
  const stopped = played < total ? [say("match-stopped", { played, total })] : [];
  if (kind !== "survival") return [say("match-result", { won, played: total }), ...stopped];
  const record = isNewBest ? say("survival-new-best") : say("survival-best", { best: best ?? 0 });
  return [say("survival-result", { won }), record];
}
