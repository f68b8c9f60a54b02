import type { Problem } from "@hangman/journal";
import { say } from "@hangman/messages";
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
      <p>{say("rounds-unopened", { count: problems.length })}</p>
      {problems.slice(0, MOST_NAMED).map(({ id, problem }) => (
        <small key={id}>{say(problem)}</small>
      ))}
    </div>
  );
}
