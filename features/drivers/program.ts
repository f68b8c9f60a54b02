import { spawn } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));
export const HANGMAN = process.env.HANGMAN_BIN ?? join(ROOT, "bin/hangman");

/** Rounds are saved in the scenario's own folder, and never in the developer's. */
export function environment(folder: string, more = {}) {
  const { NO_COLOR, TMUX, LANGUAGE, LC_ALL, LC_MESSAGES, ...inherited } = process.env;
  return {
    ...inherited,
    LANG: "C.UTF-8",
    PATH: `${join(folder, "bin")}${delimiter}${process.env.PATH}`,
    TERM: "xterm-256color",
    HANGMAN_HOME: join(folder, "home"),
    ...more,
  };
}

/** A real process on pipes. */
export class Program {
  stdout = "";
  stderr = "";
  readonly child;
  readonly exitCode: Promise<number | null>;
  hasEnded = false;

  constructor(command: string, args: string[], cwd: string, env = environment(cwd)) {
    this.child = spawn(command, args, { cwd, env });
    for (const stream of ["stdout", "stderr"] as const) {
      this.child[stream].setEncoding("utf8").on("data", (text) => {
        this[stream] += text;
        this.child.emit("output");
      });
    }
    // A program may rightly stop reading before its input ends.
    this.child.stdin.on("error", () => {});
    this.exitCode = once(this.child, "close").then(([code]) => {
      this.hasEnded = true;
      return code;
    });
  }

  /** Sends a line, if there is one, and gives what is printed up to the next prompt or the end. */
  async answer(line?: string): Promise<string> {
    const start = line === undefined ? 0 : this.stdout.length;
    if (line !== undefined) this.child.stdin.write(`${line}\n`);
    const isWaiting = () => /(^|\n)[^\n]*(: +|> |\? )$/.test(this.stdout.slice(start));
    while (!isWaiting() && !this.hasEnded) {
      await Promise.race([once(this.child, "output"), this.exitCode]);
    }
    return this.stdout.slice(start);
  }

  async stop(signal: NodeJS.Signals = "SIGKILL"): Promise<void> {
    this.child.kill(signal);
    await this.exitCode;
  }
}
