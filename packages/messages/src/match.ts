import {
  type MatchView,
  type Notice,
  notice,
  type Standing,
  type WordResult,
} from "@hangman/engine";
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

const scoresOf = (players: readonly Standing[]): Notice[] =>
  players.map((player) => notice("score-of", { name: playerName(player), score: player.score }));

export function scoreText({ players }: Pick<MatchView, "players">): string {
  if (players.length === 1) return say("score-alone", { score: players[0]?.score ?? 0 });
  return say("score-of-all", { scores: scoresOf(players) });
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
  if (match.isKnockout && points === 0) return say("knocked-out", { name: nameAt(match, scorer) });
  return say("points-scored-by", { points, name: nameAt(match, scorer) });
}

/** The match's rules, a sentence each. */
export function ruleTexts(match: MatchView): string[] {
  const { kind, seconds, showsClues, offersAdvice, isKnockout, isChallenge } = match;
  return [
    kind === "survival" && say(isKnockout ? "rule-knockout" : "rule-survival"),
    !isKnockout && say(kind === "duel" ? "rule-duel-score" : "rule-score"),
    seconds !== null && say("rule-seconds", { seconds }),
    seconds !== null && isChallenge && say("clock-runs-on"),
    showsClues && say("rule-clues"),
    !offersAdvice && say("rule-no-advice"),
  ].filter((text) => text !== false);
}

export function outcomeText({ won, helped, timedOut }: WordResult): string {
  const outcome = won ? (helped ? "helped" : "won") : timedOut ? "timed-out" : "lost";
  return say("word-outcome", { outcome });
}

function winnerTexts(match: MatchView): string[] {
  const { winners, counted } = match;
  if (winners.length === 0) return [say("match-no-winner"), say("match-not-all-played")];
  const names = winners.map((seat) => nameAt(match, seat));
  return [
    names.length > 1 ? say("match-drawn", { names }) : say("match-winner", { name: names }),
    ...(counted ? [say("match-counted", { scores: scoresOf(counted) })] : []),
  ];
}

/** How a finished match went: its headline first. */
export function verdictTexts(match: NonNullable<View["match"]>): string[] {
  const { kind, players, best, isNewBest } = match;
  if (players.length > 1) return winnerTexts(match);
  const { won = 0, played = 0 } = players[0] ?? {};
  const total = (match.isChallenge && match.total) || played;
  const stopped = played < total ? [say("match-stopped", { played, total })] : [];
  if (kind !== "survival") return [say("match-result", { won, played: total }), ...stopped];
  const record = isNewBest ? say("survival-new-best") : say("survival-best", { best: best ?? 0 });
  return [say("survival-result", { won }), record];
}
