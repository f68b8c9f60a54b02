import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { newFolder } from "./scratch.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Packs the checkout, installs the tarball in a folder of its own, and gives its command. */
export function installHangman(): string {
  const [packed, prefix] = [newFolder(), newFolder()];
  const npm = (...args: string[]): unknown =>
    execFileSync("npm", args, { cwd: ROOT, stdio: "pipe" });
  npm("pack", "--pack-destination", packed);
  npm("install", "--global", "--prefix", prefix, join(packed, ...readdirSync(packed)));
  return join(prefix, "bin/hangman");
}
