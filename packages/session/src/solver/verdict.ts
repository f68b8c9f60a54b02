import { type Notice, notice, type RoundView } from "@hangman/engine";

function onSolver({ maxMisses, evil }: RoundView, misses: number): Notice {
  // The solver plays the last word as a fair one, which an evil host would not have allowed.
  const values = { misses, host: evil ? "evil" : "fair" };
  return notice(misses < maxMisses ? "coach-solver-wins" : "coach-solver-loses", values);
}

function onPlayer(round: RoundView, solversMisses: number): Notice {
  const { outcome, misses, maxMisses, gaveUp, timedOut } = round;
  if (gaveUp) return notice("coach-you-gave-up", { misses });
  if (timedOut) return notice("coach-your-time-ran-out", { misses });
  if (outcome === "won") {
    return notice(misses < solversMisses ? "coach-you-did-better" : "coach-you-won", { misses });
  }
  return notice(solversMisses < maxMisses ? "coach-you-lost" : "coach-both-lost");
}

/** The coach's last word: how the solver would have fared, and how the player did. */
export function verdictOn(round: RoundView, solversMisses: number): Notice {
  return notice("coach-verdict", {
    solver: onSolver(round, solversMisses),
    player: onPlayer(round, solversMisses),
  });
}
