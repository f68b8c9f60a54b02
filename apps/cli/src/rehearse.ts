import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PRETENCES = {
  line: "",
  screen: `Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
    Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });`,
};

/** A code cache holds only functions that have run, so each is saved after a round in its mode. */
export function rehearse(dist: string): void {
  const home = mkdtempSync(join(tmpdir(), "hangman-rehearsal-"));
  try {
    for (const [mode, pretence] of Object.entries(PRETENCES)) {
      const script = `${pretence} require("./start.cjs").playAndSaveCodeCache("${mode}", {});`;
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
