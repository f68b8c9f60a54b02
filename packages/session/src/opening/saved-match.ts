import { type MatchLog, matchSummary, survivalBest } from "@hangman/journal";
import { clockEvent } from "../clock.ts";
import { advanced, type MatchPlay } from "../flow/play.ts";
import { historyIfAny, type Opener } from "./opener.ts";

export async function matchPlay(opener: Opener, log: MatchLog): Promise<MatchPlay> {
  const { rules, players } = log.state.context;
  if (!rules.survival || players.length > 1) return { kind: "match", log };
  const { matches } = await historyIfAny(opener);
  return { kind: "match", log, best: survivalBest(matches, matchSummary(log)) };
}

/** A clock that had no chance to stop, stands as it was last seen, or else as at the last record. */
export async function matchAsLeft(opener: Opener, log: MatchLog): Promise<MatchPlay> {
  const play = await matchPlay(opener, log);
  const seen = log.state.context.deadline ? await opener.ports.lastSeen?.(log.id) : 0;
  const at = Math.max(seen ?? 0, Date.parse(log.records.at(-1)?.at ?? ""));
  const stop = clockEvent(play, false, at);
  return stop ? advanced(play, stop, opener.ports.now()) : play;
}
