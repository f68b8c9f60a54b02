import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const root = mkdtempSync(join(tmpdir(), "hangman-bench-"));
process.on("exit", () => rmSync(root, { recursive: true, force: true }));

/** Empty, and gone when the benchmark ends. */
export function newFolder(): string {
  return mkdtempSync(join(root, "folder-"));
}

export function newFile(name: string, text: string): string {
  const path = join(newFolder(), name);
  writeFileSync(path, text);
  return path;
}
