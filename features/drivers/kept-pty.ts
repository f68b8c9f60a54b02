// biome-ignore-all lint/suspicious/noControlCharactersInRegex: the check is about escape codes
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "./program.ts";
import { Pty } from "./pty.ts";

/** A pseudo-terminal that outlives its program, and so can tell how it was left. */
export class KeptPty extends Pty {
  readonly folder: string;

  constructor(command: string, args: string[], folder: string, options = {}) {
    const keeper = join(ROOT, "features/drivers/keeper.cjs");
    super(process.execPath, [keeper, command, ...args], folder, options);
    this.folder = folder;
  }

  signal(signal: NodeJS.Signals): void {
    const pid = Number(readFileSync(join(this.folder, "pid"), "utf8"));
    // To `kill`, 0 means every process of our own group.
    assert.ok(pid > 0);
    process.kill(pid, signal);
  }

  async assertRestored(): Promise<void> {
    await this.text();
    assert.equal(this.terminal.buffer.active.type, "normal");
    assert.notEqual(this.raw.match(/\x1b\[\?25[lh]/g)?.at(-1), "\x1b[?25l", "hidden cursor");
    const { mouseTrackingMode, bracketedPasteMode, applicationKeypadMode, wraparoundMode } =
      this.terminal.modes;
    assert.deepEqual(
      [mouseTrackingMode, bracketedPasteMode, applicationKeypadMode, wraparoundMode],
      ["none", false, false, true],
    );
    const settings = readFileSync(join(this.folder, "stty"), "utf8").split(/\s+/);
    assert.ok(settings.includes("echo") && settings.includes("icanon"), settings.join(" "));
  }
}
