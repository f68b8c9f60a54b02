import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../drivers/program.ts";

/** Made from the working tree, so that changes are tested before they are committed. */
export function freshClone(box) {
  const clone = box.path("clone");
  const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });
  const files = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, file), join(clone, file));
  }
  git(clone, "init", "--quiet");
  git(clone, "add", "--all");
  git(clone, "-c", "user.name=Hangman", "-c", "user.email=", "commit", "--quiet", "-m", "Copy");
  return clone;
}
