import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync } from "node:fs";
import { join } from "node:path";
import { Given } from "@cucumber/cucumber";
import { ROOT } from "../../drivers/program.ts";
import { runInShell } from "./shell.ts";

const INSTALLING = { timeout: 15 * 60_000 };

// Made from the working tree, so that changes are tested before they are committed.
Given("a fresh clone in {string}", function (name) {
  const clone = join(this.folder, name);
  const git = (cwd, ...args) => execFileSync("git", args, { cwd, encoding: "utf8" });
  const files = git(ROOT, "ls-files", "-z", "--cached", "--others", "--exclude-standard");
  for (const file of files.split("\0").filter((path) => path && existsSync(join(ROOT, path)))) {
    cpSync(join(ROOT, file), join(clone, file));
  }
  git(clone, "init", "--quiet");
  git(clone, "add", "--all");
  git(clone, "-c", "user.name=Hangman", "-c", "user.email=", "commit", "--quiet", "-m", "Copy");
});

Given("I have waited for {command}", INSTALLING, async function (command) {
  this.run = await runInShell(this, command);
  assert.equal(this.run.code, 0, this.run.stderr);
});
