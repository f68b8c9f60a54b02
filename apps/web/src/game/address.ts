import { dailyDateOf } from "@hangman/journal";

/** Where a saved round goes on. A daily puzzle has its own page, which can share the result. */
export function resumeAddress(id: string): string {
  const date = dailyDateOf(id);
  return date === null ? `round=${id}` : `daily=${date}`;
}
