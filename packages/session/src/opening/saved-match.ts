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

/** A clock that had no chance to stop, as in a crash, stands as at the last record. */
export async function matchAsLeft(opener: Opener, log: MatchLog): Promise<MatchPlay> {
  const play = await matchPlay(opener, log);
  const stop = clockEvent(play, false, Date.parse(log.records.at(-1)?.at ?? ""));
  return stop ? advanced(play, stop, opener.ports.now()) : play;
}
