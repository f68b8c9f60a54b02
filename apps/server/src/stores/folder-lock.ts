import { existsSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { InputError } from "@hangman/engine";

const BEAT_MS = 500;
const BEATS_TO_WAIT = 10;

/** True only where that is certain. Another machine's or container's processes cannot be seen. */
function hasEnded(holder: string): boolean {
  const [pid, machine] = holder.split("@");
  if (machine !== hostname()) return false;
  try {
    return !process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "ESRCH";
  }
}

/** A process's number is used again, so the proof of life is that its holder touches the file. */
async function isHeld(file: string): Promise<boolean> {
  if (!existsSync(file) || hasEnded(readFileSync(file, "utf8"))) return false;
  const touchedAt = (): number | undefined => statSync(file, { throwIfNoEntry: false })?.mtimeMs;
  const before = touchedAt();
  for (let beat = 0; beat < BEATS_TO_WAIT && touchedAt() === before; beat += 1)
    await sleep(BEAT_MS);
  return existsSync(file) && touchedAt() !== before;
}

/**
 * Gives what unlocks it, or throws an InputError if another server has the folder. `onLost` hears if
 * this server has stood still for so long that another has taken over.
 */
export async function lockFolder(
  folder: string,
  onLost: (reason: InputError) => void,
): Promise<() => void> {
  const [file, thisServer] = [join(folder, "server.lock"), `${process.pid}@${hostname()}`];
  const taken = new InputError("serve-folder-taken");
  if (await isHeld(file)) throw taken;
  writeFileSync(file, thisServer);
  function whileHeld(work: () => void, otherwise?: () => void): void {
    try {
      if (readFileSync(file, "utf8") === thisServer) work();
      else otherwise?.();
    } catch {
      // A disk that fails is for the health check to report.
    }
  }
  const touch = (): void => utimesSync(file, new Date(), new Date());
  const beating = setInterval(() => whileHeld(touch, () => onLost(taken)), BEAT_MS).unref();
  return () => {
    clearInterval(beating);
    whileHeld(() => rmSync(file));
  };
}
