import {
  closeSync,
  existsSync,
  fstatSync,
  lstatSync,
  mkdirSync,
  openSync,
  readSync,
  renameSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import { excerpt, InputError, notice } from "@hangman/engine";

const CHUNK_BYTES = 1024 * 1024;

export function codeOf(error: unknown): string | undefined {
  return (error as NodeJS.ErrnoException | null)?.code;
}

/** It names its file already, so work on another file must not take the blame. */
class FileError extends InputError {}

/** A fault of the file system or of a file's content as one line that names the file. */
export function aboutFile(path: string, error: unknown): unknown {
  if (error instanceof FileError) return error;
  const code = codeOf(error);
  if (!(error instanceof InputError) && code === undefined) return error;
  const cause =
    error instanceof InputError
      ? error.notice
      : notice("file-system-fault", { cause: String(code), detail: (error as Error).message });
  return new FileError("file-fault", { path: excerpt(path, 200), cause });
}

/** Also reads pipes and devices, which may never end. `-` is standard input. */
export function readUpTo(path: string, maxBytes: number): Buffer {
  const file = path === "-" ? 0 : openSync(path, "r");
  try {
    const tooBig = new InputError("file-too-big", { megabytes: maxBytes / 1024 ** 2 });
    if (fstatSync(file).size > maxBytes) throw tooBig;
    const chunks: Buffer[] = [];
    const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
    let total = 0;
    for (let size = readSync(file, chunk); size > 0; size = readSync(file, chunk)) {
      total += size;
      if (total > maxBytes) throw tooBig;
      chunks.push(Buffer.from(chunk.subarray(0, size)));
    }
    return Buffer.concat(chunks);
  } finally {
    if (file !== 0) closeSync(file);
  }
}

/** Node's own recursive mkdir never returns where a folder exists but refuses children, as in /proc. */
export function makeFolder(path: string): void {
  if (existsSync(path) || dirname(path) === path) return;
  makeFolder(dirname(path));
  try {
    mkdirSync(path, 0o700);
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
}

/** A failed write leaves the old file as it was. A link, pipe or device is written through. */
export function replaceFile(path: string, text: string | Uint8Array, mode = 0o600): void {
  if (lstatSync(path, { throwIfNoEntry: false })?.isFile() === false) {
    writeFileSync(path, text, { mode });
    return;
  }
  const draft = `${path}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, text, { mode });
    renameSync(draft, path);
  } finally {
    rmSync(draft, { force: true });
  }
}
