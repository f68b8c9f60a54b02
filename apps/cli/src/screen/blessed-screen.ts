import { EventEmitter } from "node:events";
import { join } from "node:path";
import type { Writable } from "node:stream";
import type { Widgets } from "blessed";
import { createScreen, Tput } from "#blessed";
import { HAS_256_COLOURS } from "./paint.ts";

/** With the parts that blessed's published types leave out. */
export type Screen = Widgets.Screen & {
  readonly tput: { brokenACS: boolean; colors: number };
  readonly program: { _write(codes: string): void };
  enter(): void;
  leave(): void;
};

/** blessed would compile every capability of the terminal at the start, and the game uses few. */
function compileOnFirstUse(): void {
  const compile = Tput.prototype._compile;
  Tput.prototype._compile = function (info, name, source) {
    if (typeof source !== "string" || source === "") return compile.call(this, info, name, source);
    const tput = this;
    let compiled: ReturnType<typeof compile> | undefined;
    return function (this: unknown, parameters) {
      compiled ??= compile.call(tput, info, name, source);
      return compiled.call(this, parameters);
    };
  };
}

/** A serial line, and some containers, report a size of 0×0. */
function assumeUsualSize(): void {
  process.stdout.columns ||= 80;
  process.stdout.rows ||= 24;
}

/** A blessed screen that works in today's terminals, and only draws. */
export function openScreen(): Screen {
  compileOnFirstUse();
  assumeUsualSize();
  process.stdout.on("resize", assumeUsualSize);
  // blessed cannot parse today's terminfo files, so it gets the xterm one that it ships with.
  Tput.ipaths = [join(__dirname, "terminfo")];
  const screen = createScreen({
    terminal: "xterm",
    forceUnicode: true,
    fullUnicode: true,
    // Keys come from the KeyQueue instead.
    input: Object.assign(new EventEmitter(), { pause() {} }) as unknown as Writable,
  }) as Screen;
  // Otherwise it draws lines in a legacy character set, which some terminals show as letters.
  screen.tput.brokenACS = true;
  if (HAS_256_COLOURS) screen.tput.colors = 256;
  return screen;
}
