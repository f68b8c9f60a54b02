import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { pathOf } from "./prerequisites.ts";
import { environment, hangman } from "./processes.ts";
import { newFile } from "./scratch.ts";
import type { BatchPlayer } from "./solver-games.ts";

export interface Stream {
  readonly play: BatchPlayer;
  linesAnswered(): number;
  /** Ends the process, and gives its peak resident memory in MB. */
  close(): Promise<number>;
}

/** One `hangman solve -` process. It is sent a line for every move of every game, repeats too. */
export function openStream(words: readonly string[]): Stream {
  const report = newFile("peak", "");
  const { command, args } = hangman(
    "solve",
    "-",
    "--words",
    newFile("words.txt", words.join("\n")),
  );
  const child = spawn(pathOf("time"), ["--format=%M", `--output=${report}`, command, ...args], {
    env: environment(),
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  // A process that ends early is found out by its missing answers.
  child.stdin.on("error", () => undefined);
  const answers = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  let answered = 0;

  return {
    async play(boards) {
      child.stdin.write(boards.map(({ pattern, missed }) => `${pattern} ${missed}\n`).join(""));
      const letters: string[] = [];
      while (letters.length < boards.length) {
        const { done, value } = await answers.next();
        if (done) throw new Error("hangman solve - ended before it had answered every line.");
        letters.push(value);
      }
      answered += letters.length;
      return letters;
    },
    linesAnswered: () => answered,
    async close() {
      child.stdin.end();
      const [code] = await closed;
      if (code !== 0) throw new Error(`hangman solve - ended with exit code ${code}.`);
      return (Number(readFileSync(report, "utf8")) * 1024) / 1e6;
    },
  };
}
