import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { environment } from "./program.ts";

const KEYS = {
  Enter: "\r",
  Tab: "\t",
  Backspace: "\x7f",
  Up: "\x1b[A",
  Down: "\x1bOB",
  Right: "\x1b[C",
  Left: "\x1b[D",
  End: "\x1b[F",
  Esc: "\x1b",
  Space: " ",
};

/** A real process in a pseudo-terminal, seen through a terminal emulator. */
export class Pty {
  /** Every byte that the program wrote. */
  raw = "";
  /** Everything that was on the screen, however briefly: its text after each chunk of output. */
  readonly screens = new Set<string>();
  exitCode: number | undefined;
  readonly terminal;
  readonly child;

  constructor(
    command: string,
    args: string[],
    cwd: string,
    { cols = 80, rows = 24, env = {} } = {},
  ) {
    this.terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
    this.child = spawn(command, args, { cols, rows, cwd, env: environment(cwd, env) });
    this.child.onData((data) => {
      this.raw += data;
      this.terminal.write(data, () => this.screens.add(this.read()));
    });
    this.child.onExit(({ exitCode }) => {
      this.exitCode = exitCode;
    });
  }

  async text(buffer = this.terminal.buffer.active): Promise<string> {
    await new Promise((resolve) => this.terminal.write("", resolve));
    return this.read(buffer);
  }

  private read(buffer = this.terminal.buffer.active): string {
    const rows = Array.from({ length: buffer.length }, (_, row) => buffer.getLine(row));
    return rows.map((row) => row?.translateToString(true).trimEnd()).join("\n");
  }

  /** Waits for the first screen. Keys sent before it would be echoed by the terminal itself. */
  async started(): Promise<void> {
    while ((await this.text()).trim() === "" && this.exitCode === undefined) await sleep(5);
  }

  /** Waits a little for an answer, as some keys rightly get none. */
  async press(keys: string): Promise<void> {
    const before = this.raw.length;
    this.child.write(keys);
    for (let waited = 0; this.raw.length === before && waited < 400; waited += 5) await sleep(5);
  }

  /** As in "o, Down, Enter". */
  async pressEach(names: string): Promise<void> {
    for (const name of names.split(", ")) await this.press(KEYS[name] ?? name);
  }

  /** One key at a time, or the game would not draw what it shows between them. */
  async typeLine(text: string): Promise<void> {
    for (const key of `${text}\r`) await this.press(key);
  }

  /** Clicks the first character of a text, as a terminal does: only if the program asked for clicks. */
  async click(text: string, times = 1): Promise<void> {
    const rows = (await this.text()).split("\n");
    const row = rows.findIndex((line) => line.includes(text));
    assert.ok(row >= 0, rows.join("\n"));
    assert.notEqual(this.terminal.modes.mouseTrackingMode, "none");
    const place = `\x1b[<0;${rows[row].indexOf(text) + 1};${row + 1}`;
    await this.press(`${place}M${place}m`.repeat(times));
  }

  /** In brackets, if the program asked for them. */
  async paste(text: string): Promise<void> {
    await this.text();
    const sent = text.replaceAll("\n", "\r");
    await this.press(this.terminal.modes.bracketedPasteMode ? `\x1b[200~${sent}\x1b[201~` : sent);
  }

  /** The emulator gives an emoji one column, as old terminals do. Today's give it two. */
  widenEmoji(): void {
    const wcwidth = (code) => (/\p{Emoji_Presentation}/u.test(String.fromCodePoint(code)) ? 2 : 1);
    const charProperties = (code) => wcwidth(code) << 1;
    this.terminal.unicode.register({ version: "wide", wcwidth, charProperties });
    this.terminal.unicode.activeVersion = "wide";
  }

  resize(cols: number, rows: number): void {
    this.terminal.resize(cols, rows);
    this.child.resize(cols, rows);
  }

  async stop(): Promise<void> {
    if (this.exitCode === undefined) this.child.kill("SIGKILL");
    while (this.exitCode === undefined) await sleep(5);
  }
}
