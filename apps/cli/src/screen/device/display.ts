import { createBox } from "#blessed";
import { hasSureWidth } from "../../text/layout.ts";
import type { Size } from "../drawing/frame.ts";
import { openScreen, type Screen } from "./blessed-screen.ts";

// xterm's private modes: pastes in brackets, no wrapping at the edge, and clicks in decimal.
// blessed limits scrolling to the rows that it knows of, which may be a guess, so that is undone.
const MODES_ON = "\x1b[?2004h\x1b[?7l\x1b[r";
const MODES_OFF = "\x1b[?2004l\x1b[?7h";
const MOUSE_ON = "\x1b[?1000h\x1b[?1006h";
const MOUSE_OFF = "\x1b[?1000l\x1b[?1006l";

const erasing = (row: number): string => `\x1b[${row + 1};1H\x1b[2K`;

/** The rows on the terminal's screen, and the modes that it is in while they show. */
export class Display {
  private readonly screen: Screen = openScreen();
  private readonly box = createBox({ parent: this.screen, tags: false, wrap: false });
  private wholeRows: number[] = [];
  private hasMouse = false;

  constructor(onResize: () => void) {
    this.screen.on("resize", onResize);
    this.send(MODES_ON);
  }

  get size(): Size {
    return { width: this.screen.cols, height: this.screen.rows };
  }

  /**
   * blessed sends only the cells that changed, and so must know each character's width. Terminals
   * disagree about emoji and many scripts, so a row that has any is kept from it and written whole.
   */
  draw(lines: readonly string[], wantsMouse: boolean): void {
    if (wantsMouse !== this.hasMouse) this.send(wantsMouse ? MOUSE_ON : MOUSE_OFF);
    this.hasMouse = wantsMouse;
    this.send(this.wholeRows.map(erasing).join(""));
    this.wholeRows = lines.flatMap((line, row) => (hasSureWidth(line) ? [] : [row]));
    this.box.setContent(lines.map((line) => (hasSureWidth(line) ? line : "")).join("\n"));
    this.screen.render();
    this.send(this.wholeRows.map((row) => erasing(row) + lines[row]).join(""));
  }

  /** Gives the terminal back as it was. */
  leave(): void {
    this.send(MOUSE_OFF + MODES_OFF);
    this.hasMouse = false;
    this.screen.leave();
  }

  enter(): void {
    this.screen.enter();
    this.send(MODES_ON);
    // A program that is stopped is not told of a new size.
    process.emit("SIGWINCH");
  }

  close(): void {
    this.screen.destroy();
  }

  /** Through blessed's buffer, to keep the order. */
  private send(codes: string): void {
    this.screen.program._write(codes);
  }
}
