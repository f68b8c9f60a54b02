import { excerpt, InputError, rivalsAmong } from "@hangman/engine";
import { isLogId, isMatchId, kindOf, locate } from "./ids.ts";
import type { Journal } from "./journal.ts";
import {
  FORMATS,
  isProblem,
  type Log,
  type LogFormat,
  openLog,
  type Problem,
  type RoundLog,
} from "./log.ts";
import { roundsIn } from "./match-rounds.ts";

export function orThrow<Opened extends object>(opened: Opened | Problem): Opened {
  if (isProblem(opened)) throw new InputError(opened.problem);
  return opened;
}

const notSaved = (id: string): InputError =>
  new InputError("no-such-log", { kind: isMatchId(id) ? "match" : kindOf(id), id: excerpt(id) });

/** Throws an InputError if there is no such log, or it cannot be opened. */
export async function readLog<State, Event>(
  journal: Journal,
  format: LogFormat<State, Event>,
  id: string,
): Promise<Log<State, Event>> {
  const stored = isLogId(id) ? await journal.read(id) : [];
  if (stored.length === 0) throw notSaved(id);
  return orThrow(openLog(format, id, stored));
}

/** A single round, or a round of a match as if it were one. */
export async function readRound(journal: Journal, id: string): Promise<RoundLog> {
  const { logId, position } = locate(id);
  if (position === null && kindOf(id) !== "round")
    throw new InputError("not-a-round", { id: excerpt(id) });
  if (position === null) return readLog(journal, FORMATS.round, id);
  const match = await readLog(journal, FORMATS.match, logId);
  const [first, ...moves] = roundsIn(match)[position - 1] ?? [];
  if (first?.event.type !== "round.started") throw notSaved(id);
  const known = match.state.context.rules.rivals;
  const rivals = known ? rivalsAmong(known, first.event) : first.event.rivals;
  const started = { ...first, event: { ...first.event, rivals } };
  return orThrow(openLog(FORMATS.round, id, [started, ...moves]));
}
