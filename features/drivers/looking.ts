import { setTimeout as sleep } from "node:timers/promises";

// Only there to end a hang. No scenario measures time.
export const PATIENCE_MS = 20_000;

/** A screen is drawn some time after a key, so a check is tried until it holds. */
export async function eventually(check: () => unknown): Promise<void> {
  const end = Date.now() + PATIENCE_MS;
  // Ever less often, since looking takes time from what is being waited for.
  for (let pause = 5; ; pause = Math.min(2 * pause, 80)) {
    try {
      return void (await check());
    } catch (error) {
      if (Date.now() > end) throw error;
    }
    await sleep(pause);
  }
}

/** Text as it reads, wherever its lines are broken. */
export function flowing(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}
