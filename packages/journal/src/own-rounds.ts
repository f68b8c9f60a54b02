import { compare, sortKeyAsOf } from "./order.ts";
import type { Summary } from "./summary.ts";

/** Whether a round counts for the journal's owner. */
export function isOwn({ mode, isShared }: Summary): boolean {
  return mode !== "duel" && !isShared;
}

/** In the order that they ended. */
export function ownFinished(rounds: readonly Summary[], today?: string): Summary[] {
  const sortKey = sortKeyAsOf(today);
  return rounds
    .filter((round) => isOwn(round) && round.outcome !== "unfinished")
    .sort(
      (one, other) =>
        compare(sortKey(one.lastAt), sortKey(other.lastAt)) || compare(one.id, other.id),
    );
}
