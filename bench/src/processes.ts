import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { delimiter, dirname } from "node:path";
import { fileURLToPath } from "node:url";
import { spawn as spawnInTerminal } from "@lydell/node-pty";
import { pathOf } from "./prerequisites.ts";
import { newFile, newFolder } from "./scratch.ts";

const TERMINAL_PATIENCE_MS = 30_000;

export interface Run {
  readonly command: string;
  readonly args: readonly string[];
  /** What is typed: at once into a pipe, and once the run is ready in a terminal. */
  readonly input?: string;
  /** The clock stops when this has been printed, or else when the process ends. */
  readonly ready?: RegExp;
  /** Where rounds are saved. A new, empty folder by default. */
  readonly home?: string;
  /** The Node that runs it. The first on the PATH by default. */
  readonly node?: string;
}

export const BARE_NODE: Run = { command: "node", args: ["-e", "0"] };

export function hangman(...args: string[]): Run {
  return { command: fileURLToPath(new URL("../../bin/hangman", import.meta.url)), args };
}

/** Line mode, through the menu to the first prompt for a guess. */
export function firstRound(...args: string[]): Run {
  return { ...hangman(...args), input: "2\n", ready: /Guess:/ };
}

export function environment(home = newFolder(), node?: string): NodeJS.ProcessEnv {
  // Extra certificates double every start of Node, which would flatter each ratio.
  const unset = ["NODE_EXTRA_CA_CERTS", "NODE_OPTIONS", "NODE_PATH"];
  const kept = Object.entries(process.env).filter(([name]) => !unset.includes(name));
  const PATH = node ? dirname(node) + delimiter + process.env.PATH : process.env.PATH;
  return { ...Object.fromEntries(kept), PATH, HANGMAN_HOME: home, LANG: "C.UTF-8" };
}

function failure({ command, args }: Run, output: string): Error {
  return new Error(`${command} ${args.join(" ")} failed:\n${output.slice(-2000)}`);
}

export async function runPiped(run: Run): Promise<{ ms: number; output: string }> {
  const env = environment(run.home, run.node);
  const start = performance.now();
  const child = spawn(run.command, run.args, { env });
  let [output, errors] = ["", ""];
  let readyAt: number | undefined;
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
    if (run.ready?.test(output)) readyAt ??= performance.now();
  });
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    errors += text;
  });
  // A process that ends without reading is judged by its exit code.
  child.stdin.on("error", () => undefined).end(run.input);
  const [code] = await once(child, "close");
  if (code !== 0 || (run.ready && readyAt === undefined)) throw failure(run, output + errors);
  return { ms: (readyAt ?? performance.now()) - start, output };
}

export async function timePiped(run: Run): Promise<number> {
  return (await runPiped(run)).ms;
}

/** In an 80×24 pseudo-terminal. The run's input must make it end. */
export async function timeInTerminal(run: Run): Promise<number> {
  const options = {
    env: environment(run.home, run.node),
    name: "xterm-256color",
    cols: 80,
    rows: 24,
  };
  const start = performance.now();
  const terminal = spawnInTerminal(run.command, [...run.args], options);
  const timer = setTimeout(() => terminal.kill("SIGKILL"), TERMINAL_PATIENCE_MS);
  let output = "";
  let readyAt: number | undefined;
  terminal.onData((text) => {
    output += text;
    if (readyAt !== undefined || !run.ready?.test(output)) return;
    readyAt = performance.now();
    terminal.write(run.input ?? "");
  });
  const { exitCode, signal } = await new Promise<{ exitCode: number; signal?: number }>((resolve) =>
    terminal.onExit(resolve),
  );
  clearTimeout(timer);
  if (exitCode !== 0 || signal || (run.ready && readyAt === undefined)) throw failure(run, output);
  return (readyAt ?? performance.now()) - start;
}

/** Peak resident memory, in MB. Node's own figure would include the process that it forked from. */
export async function peakMemory(run: Run, launch = timePiped): Promise<number> {
  const report = newFile("peak", "");
  const args = ["--format=%M", `--output=${report}`, run.command, ...run.args];
  await launch({ ...run, command: pathOf("time"), args });
  return (Number(readFileSync(report, "utf8")) * 1024) / 1e6;
}
