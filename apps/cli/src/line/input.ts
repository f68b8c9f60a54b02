import { excerpt } from "@hangman/engine";
import { Cancelled } from "../play/front-end.ts";
import { write } from "./output.ts";

// Far more than any answer needs, and it keeps an endless line from filling the memory.
const MAX_LINE = 4096;
const MAX_ECHO = 210;

let chunks: AsyncIterator<string> | undefined;
let partial = "";
let waiting: string[] = [];

async function nextChunk(): Promise<string | null> {
  chunks ??= process.stdin.setEncoding("utf8")[Symbol.asyncIterator]();
  const { done, value } = await chunks.next().catch(() => ({ done: true, value: "" }));
  return done ? null : value;
}

/** The mark keeps the start of a long line from passing for the whole of it. */
function shortened(line: string): string {
  return line.length > MAX_LINE ? `${line.slice(0, MAX_LINE)}…` : line;
}

/** Every whole line that has arrived, or null at the end of input. */
export async function readLines(): Promise<string[] | null> {
  for (;;) {
    const chunk = await nextChunk();
    if (chunk === null && partial === "") return null;
    const lines = (partial + (chunk ?? "\n")).split("\n").map(shortened);
    partial = lines.pop() ?? "";
    if (lines.length > 0) return lines.map((line) => line.replace(/^\uFEFF|\r$/g, ""));
  }
}

async function readLine(): Promise<string | null> {
  if (waiting.length === 0) waiting = ((await readLines()) ?? []).reverse();
  return waiting.pop() ?? null;
}

/** In raw mode the terminal echoes nothing, and leaves editing and Ctrl+C to us. */
async function readRawLine(): Promise<string | null> {
  const { edited, parseKeys } = await import("../text/keys.ts");
  let line = "";
  for (let chunk = await nextChunk(); chunk !== null; chunk = await nextChunk()) {
    for (const key of parseKeys(chunk)) {
      if (key.name === "interrupt") process.exit(130);
      if (key.name === "end-of-input") return null;
      if (key.name === "enter") return line;
      line = edited(line, key);
    }
  }
  return null;
}

export interface Asking {
  readonly hidden?: boolean;
  readonly output?: NodeJS.WriteStream;
}

/** Echoes what a pipe sends, so that a piped run reads like a typed one. */
export async function ask(prompt: string, { hidden, output }: Asking = {}): Promise<string> {
  const { isTTY } = process.stdin;
  const isRaw = isTTY && hidden && waiting.length === 0;
  if (isRaw) process.stdin.setRawMode(true);
  write(prompt, output);
  const line = await (isRaw ? readRawLine() : readLine());
  if (isRaw) process.stdin.setRawMode(false);
  if (line === null || hidden) write("\n", output);
  else if (!isTTY) write(`${excerpt(line, MAX_ECHO)}\n`, output);
  if (line === null) throw new Cancelled();
  return line;
}
