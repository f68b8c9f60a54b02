import { readFileSync, statSync } from "node:fs";
import { excerpt, InputError } from "@hangman/engine";
import { MAX_IMPORT_BYTES } from "@hangman/journal";
import { say } from "@hangman/messages";
import { unzipSync } from "fflate/browser";
import { ask } from "../line/input.ts";
import { isTyped } from "../text/keywords.ts";
import { aboutFile, replaceFile } from "./files.ts";

interface Saving {
  readonly yes?: boolean;
  /** It is made to be handed out or served, so it is not for its owner alone. */
  readonly isPublic?: boolean;
  /** Whether the new content has all that an old file has. By default they must be the same. */
  holdsAllOf?(old: Buffer): boolean;
}

/** Two zips of the same files differ in their dates. */
function isSame(content: string | Uint8Array, old: Buffer): boolean {
  if (typeof content === "string") return old.equals(Buffer.from(content));
  try {
    const [files, oldFiles] = [unzipSync(content), unzipSync(old)];
    return Object.entries(oldFiles).every(
      ([name, bytes]) => files[name] && Buffer.compare(files[name], bytes) === 0,
    );
  } catch {
    return false;
  }
}

function wouldLose(path: string, holdsAllOf: (old: Buffer) => boolean): boolean {
  const old = statSync(path, { throwIfNoEntry: false });
  if (!old?.isFile() || old.size === 0) return false;
  return old.size > MAX_IMPORT_BYTES || !holdsAllOf(readFileSync(path));
}

async function askToReplace(path: string): Promise<void> {
  const values = { path: excerpt(path, 200) };
  if (!process.stdin.isTTY) throw new InputError("replace-needs-yes", values);
  const answer = await ask({ prompt: say("replace-prompt", values), output: process.stderr });
  if (!isTyped(answer ?? "", "typed-yes")) throw new InputError("replace-declined");
}

/** Writes a file that the user has named. What it held before is lost only after a yes. */
export async function saveAs(
  path: string,
  content: string | Uint8Array,
  { yes, isPublic, holdsAllOf = (old) => isSame(content, old) }: Saving,
): Promise<void> {
  try {
    if (!yes && wouldLose(path, holdsAllOf)) await askToReplace(path);
    replaceFile(path, content, isPublic ? 0o666 : undefined);
  } catch (error) {
    throw error instanceof InputError ? error : aboutFile(path, error);
  }
}
