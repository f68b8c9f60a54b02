import { setTimeout as sleep } from "node:timers/promises";

// Only there to end a hang. No scenario measures time.
export const PATIENCE_MS = 20_000;

/** A screen is drawn some time after a key, so a check is tried until it holds. */
export async function eventually(check: () => unknown): Promise<void> {
  for (const end = Date.now() + PATIENCE_MS; ; await sleep(10)) {
    try {
      return void (await check());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
  }
}

/** Text as it reads, wherever its lines are broken. */
export function flowing(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
