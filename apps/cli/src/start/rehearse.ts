import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const AS_A_TERMINAL = `Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
  Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });`;

/** A code cache holds only functions that have run, so they are saved after the usual ways to play. */
export function rehearse(dist: string): void {
  const home = mkdtempSync(join(tmpdir(), "hangman-rehearsal-"));
  const list = join(home, "list.csv");
  const scenes = [{ args: [] }, { args: [], pretence: AS_A_TERMINAL }, { args: ["--words", list] }];
  try {
    writeFileSync(list, "word,clue\ncafé,A place to drink\nteapot,It has a spout\n");
    for (const scene of scenes) {
      const script = `${scene.pretence ?? ""}
        const { load, saveCodeCaches } = require("./start.cjs");
        process.on("exit", () => saveCodeCaches(${scene === scenes.at(-1)}));
        load("./main.cjs").main(${JSON.stringify(scene.args)}, {});`;
      execFileSync(process.execPath, ["--input-type=commonjs", "-e", script], {
        cwd: dist,
        input: "2\ne\n!\n2\n!\n3\n",
        stdio: "pipe",
        // A cache made under one run's V8 flags would be refused by every other run.
        env: { ...process.env, NODE_OPTIONS: "", HANGMAN_HOME: home, TERM: "xterm", LC_ALL: "C" },
      });
    }
  } finally {
    rmSync(home, { recursive: true });
  }
}
