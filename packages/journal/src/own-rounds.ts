import { believedBy, compare } from "./order.ts";
import type { Summary } from "./summary.ts";

/** Whether a round counts for the journal's owner. */
export function isOwn({ mode, isShared }: Summary): boolean {
  return mode !== "duel" && !isShared;
}

/** In the order that they ended. */
export function ownFinished(rounds: readonly Summary[], today?: string): Summary[] {
  const believed = believedBy(today);
  return rounds
    .filter((round) => isOwn(round) && round.outcome !== "unfinished")
    .sort(
      (one, other) =>
        compare(believed(one.lastAt), believed(other.lastAt)) || compare(one.id, other.id),
    );
}
