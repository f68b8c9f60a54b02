import { existsSync } from "node:fs";
import { homedir } from "node:os";

/** As a shell would read it: with `~`, or quoted or escaped by a terminal that a file was dropped on. */
export function pathOf(typed: string): string {
  const path = typed.trim();
  if (existsSync(path)) return path;
  const quoted = /^(['"])(.*)\1$/.exec(path)?.[2];
  return (quoted ?? path.replace(/\\(\W)/g, "$1")).replace(/^~(?=[/\\])/, homedir);
}
