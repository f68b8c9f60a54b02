import { sortKeyAsOf } from "./order.ts";
import { ownFinished } from "./own-rounds.ts";
import { completed, type Statistics } from "./statistics.ts";
import type { Summary } from "./summary.ts";
import { type Tally, tallyOf } from "./tally.ts";

/** The old rounds added up, so that most of them need not be read again. */
export interface Subtotal {
  /** Of every round that ended before `until`. */
  readonly tally: Tally;
  readonly until: string;
  /** `earlyAmong` the rounds that stayed open. A streak depends on where each of them falls. */
  readonly early: string;
}

/** Those that ended before a time, as a text that changes whenever their tally might. */
function earlyAmong(rounds: readonly Summary[], until: string, today: string): string {
  const sortKey = sortKeyAsOf(today);
  const early = ownFinished(rounds, today).filter(({ lastAt }) => sortKey(lastAt) < until);
  return JSON.stringify(
    early.map((it) => [it.id, sortKey(it.lastAt), it.outcome, it.misses, it.helped, it.group]),
  );
}

/**
 * Adds up all but the `recent` rounds that ended last. It closes those that the statistics will not
 * need again, if `isSettled` says that they will not change. The rest stay open.
 */
export function subtotalOf(
  rounds: readonly Summary[],
  today: string,
  recent: number,
  isSettled: (round: Summary) => boolean,
): { readonly subtotal: Subtotal; readonly closed: readonly Summary[] } {
  const sortKey = sortKeyAsOf(today);
  const finished = ownFinished(rounds, today);
  const until = sortKey(finished.at(-recent)?.lastAt ?? "");
  const isClosed = (round: Summary): boolean =>
    round.lastAt < until &&
    round.outcome !== "unfinished" &&
    round.mode !== "daily" &&
    isSettled(round);
  const open = rounds.filter((round) => !isClosed(round));
  const tally = tallyOf(finished.filter(({ lastAt }) => sortKey(lastAt) < until));
  const subtotal = { tally, until, early: earlyAmong(open, until, today) };
  return { subtotal, closed: rounds.filter(isClosed) };
}

/** `statisticsOf` the closed rounds and the open ones together. Null if the subtotal no longer fits. */
export function statisticsAfter(
  { tally, until, early }: Subtotal,
  open: readonly Summary[],
  today: string,
): Statistics | null {
  const sortKey = sortKeyAsOf(today);
  const isClockSetBack = sortKey(until) !== until;
  if (isClockSetBack || earlyAmong(open, until, today) !== early) return null;
  const later = ownFinished(open, today).filter(({ lastAt }) => sortKey(lastAt) >= until);
  return completed(tallyOf(later, tally), open, today);
}
