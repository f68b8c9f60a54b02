import { describeProblem, type Problem } from "@hangman/journal";
import { counted } from "@hangman/session";
import type { VNode } from "preact";

const MOST_NAMED = 5;

/** The saved rounds that cannot be opened. */
export function RoundProblems({
  problems,
}: {
  readonly problems: readonly Problem[];
}): VNode | null {
  if (problems.length === 0) return null;
  return (
    <div class="problem" role="alert">
      <p>{counted(problems.length, "round")} could not be opened. Nothing was deleted.</p>
      {problems.slice(0, MOST_NAMED).map((problem) => (
        <small key={problem.id}>{describeProblem(problem)}</small>
      ))}
    </div>
  );
}
