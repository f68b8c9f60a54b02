import { EventEmitter } from "node:events";
import type { Writable } from "node:stream";
import type { Widgets } from "blessed";
import { createScreen, Tput } from "#blessed";
import { XTERM } from "./xterm.ts";

/** With the parts that blessed's published types leave out. */
export type Screen = Widgets.Screen & {
  readonly program: { _write(codes: string): void };
  enter(): void;
  leave(): void;
};

/** A serial line, and some containers, report a size of 0×0. */
function assumeUsualSize(): void {
  process.stdout.columns ||= 80;
  process.stdout.rows ||= 24;
}

/** A blessed screen that works in today's terminals, and only draws. */
export function openScreen(): Screen {
  assumeUsualSize();
  process.stdout.on("resize", assumeUsualSize);
  Tput.prototype.setup = function () {
    Object.assign(this, XTERM);
  };
  // Otherwise blessed runs `tmux -V`, for the sake of a mouse that it is not given.
  delete process.env.TMUX;
  return createScreen({
    terminal: "xterm",
    fullUnicode: true,
    // Keys come from the KeyQueue instead.
    input: Object.assign(new EventEmitter(), { pause() {} }) as unknown as Writable,
  }) as Screen;
}
