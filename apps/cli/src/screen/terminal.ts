import { constants } from "node:os";
import type { Widgets } from "blessed";
import createBox from "blessed/lib/widgets/box.js";
import { write } from "../line/output.ts";
import type { Key } from "../text/keys.ts";
import { openScreen } from "./blessed-screen.ts";
import { frame, type Page } from "./frame.ts";
import { KeyQueue } from "./key-queue.ts";

const SCROLL: Partial<Record<Key["name"], number>> = {
  up: -1,
  down: 1,
  "page-up": -8,
  "page-down": 8,
};

// blessed takes an emoji for one column, and so loses track of what is on that row.
const MISCOUNTED = /[\u2600-\u27BF\u{1F000}-\u{1FFFF}]/u;

/** The blessed screen. It draws pages, and puts the terminal back however the program ends. */
export class Terminal {
  private readonly screen: Widgets.Screen = openScreen();
  private readonly box: Widgets.BoxElement;
  readonly keys = new KeyQueue();
  private page: Page | undefined;
  private scroll = 0;
  private isOpen = true;

  constructor() {
    this.box = createBox({ parent: this.screen, tags: false, wrap: false });
    this.screen.on("resize", () => this.draw());
    process.prependListener("exit", () => this.close());
    for (const signal of ["SIGTERM", "SIGHUP", "SIGQUIT"] as const) {
      process.on(signal, () => process.exit(128 + constants.signals[signal]));
    }
  }

  show(page: Page): void {
    this.page = page;
    this.scroll = 0;
    this.draw();
  }

  /** Shows a page until a key is pressed that does more than scroll it. */
  async keyOn(page: Page, isTyping = false): Promise<Key> {
    this.show(page);
    for (;;) {
      const key = await this.keys.next(isTyping);
      const before = this.scroll;
      this.scroll += SCROLL[key.name] ?? 0;
      if (this.scroll !== before) this.draw();
      if (this.scroll === before && key.name !== "other") return key;
    }
  }

  /** Terminals that do not know this code ignore it, so the text must be shown as well. */
  copy(text: string): void {
    write(`\u001b]52;c;${Buffer.from(text).toString("base64")}\u0007`);
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.screen.destroy();
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
  }

  private draw(): void {
    if (!this.page || !this.isOpen) return;
    const size = { width: this.screen.cols, height: this.screen.rows };
    const { lines, scroll } = frame(this.page, size, this.scroll);
    this.scroll = scroll;
    if (MISCOUNTED.test(this.box.content)) this.screen.realloc();
    this.box.setContent(lines.join("\n"));
    this.screen.render();
  }
}
