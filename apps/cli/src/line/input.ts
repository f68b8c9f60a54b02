import { excerpt } from "@hangman/engine";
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
      line = key.name === "tab" ? `${line}\t` : edited(line, key);
    }
  }
  return null;
}

export interface Asking {
  readonly prompt: string;
  readonly hidden?: boolean;
  /** On a terminal, the prompt is wiped off once it is answered. */
  readonly isWiped?: boolean;
  /** Nothing is written, not even an echo. */
  readonly silent?: boolean;
  readonly output?: NodeJS.WriteStream;
}

/** Clears the line above the cursor, over however many rows it ran. */
async function wipe(line: string): Promise<void> {
  const { widthOf } = await import("../text/layout.ts");
  process.stdout.moveCursor(0, -Math.ceil(widthOf(line) / (process.stdout.columns || 80)));
  process.stdout.clearScreenDown();
}

/** A read that was interrupted goes on, and answers the next question. */
let reading: Promise<string | null> | undefined;

/**
 * A line, null at the end of input, or undefined if `interruption` comes first. It echoes what a
 * pipe sends, so that a piped run reads like a typed one.
 */
export async function ask(
  { prompt, hidden, isWiped, silent, output }: Asking,
  interruption?: Promise<unknown>,
): Promise<string | null | undefined> {
  const { isTTY } = process.stdin;
  const isRaw = isTTY && hidden && waiting.length === 0 && !reading;
  if (isRaw) process.stdin.setRawMode(true);
  write(prompt, output);
  reading ??= isRaw ? readRawLine() : readLine();
  const line = await (interruption
    ? Promise.race([reading, interruption.then(() => undefined)])
    : reading);
  if (line !== undefined) reading = undefined;
  if (isRaw) process.stdin.setRawMode(false);
  if (silent) return line;
  if (typeof line !== "string" || hidden) write("\n", output);
  else if (!isTTY) write(`${excerpt(line, MAX_ECHO)}\n`, output);
  if (isWiped && process.stdout.isTTY && process.env.TERM !== "dumb")
    await wipe(prompt + (line ?? ""));
  return line;
}
