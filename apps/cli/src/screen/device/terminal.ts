import { write } from "../../line/output.ts";
import type { Click, Key } from "../../text/keys.ts";
import { frame, type Page } from "../drawing/frame.ts";
import { targetAt, withoutMarks } from "../drawing/targets.ts";
import { Display } from "./display.ts";
import { KeyQueue } from "./key-queue.ts";

const SCROLL: Partial<Record<Key["name"], number>> = {
  up: -1,
  down: 1,
  "page-up": -8,
  "page-down": 8,
};
const PAGER_KEYS: Readonly<Record<string, Key["name"]>> = { j: "down", k: "up", q: "escape" };
const NO_KEY: Key = { name: "other", text: "" };
// As a shell reports them: 128 and the signal's number.
const EXIT_CODES = { SIGHUP: 129, SIGQUIT: 131, SIGTERM: 143 };
const DOUBLE_CLICK_MS = 400;
// To `kill`, our own process group: the job that Ctrl+Z stops, with a wrapper such as npx.
const WHOLE_JOB = 0;

/** Shows pages and gives their keys. It puts the terminal back however the program stops or ends. */
export class Terminal {
  private readonly display = new Display(() => this.draw());
  readonly keys = new KeyQueue(() => this.suspend(WHOLE_JOB));
  private readonly onStopSignal = (): void => this.suspend(process.pid);
  private page: Page | undefined;
  private lines: readonly string[] = [];
  private lastClick: (Click & { readonly drawn?: string }) | undefined;
  private scroll = 0;
  private isOpen = true;

  private readonly around: (stop: () => void) => void;

  /** `around` is given the stopping of the program, to do once it is ready for that. */
  constructor(around = (stop: () => void): void => stop()) {
    this.around = around;
    process.prependListener("exit", () => this.close());
    for (const [signal, code] of Object.entries(EXIT_CODES)) {
      process.on(signal, () => process.exit(code));
    }
    process.on("SIGTSTP", this.onStopSignal);
    // SIGSTOP gives no warning, and the shell has used the terminal since.
    process.on("SIGCONT", () => this.stepOut(() => {}));
  }

  /** Shows a page until a key is pressed that does more than scroll it. */
  async keyOn(page: Page, takesEnter = false): Promise<Key> {
    this.page = page;
    // Drawing a long paste after each of its characters would take seconds.
    if (!takesEnter || !this.keys.hasText) this.draw();
    for (;;) {
      const key = this.meaningOf(await this.keys.next(takesEnter), page);
      const before = this.scroll;
      this.scroll += SCROLL[key.name] ?? 0;
      if (this.scroll !== before) this.draw();
      if (this.scroll !== before || key.name === "other") continue;
      // Neither news, such as a pupil's guess, nor scrolling past the end throws a reader back.
      if (key.name !== "tick" && !(key.name in SCROLL)) this.scroll = 0;
      return key;
    }
  }

  /** Terminals that do not know this code ignore it, so the text must be shown as well. */
  copy(text: string): void {
    write(`\u001b]52;c;${Buffer.from(text).toString("base64")}\u0007`);
  }

  close(): void {
    if (!this.isOpen) return;
    this.isOpen = false;
    this.leave();
    // Another may be opened after this one.
    process.off("SIGTSTP", this.onStopSignal);
    this.keys.close();
    this.display.close();
  }

  private meaningOf(key: Key, { hasPagerKeys }: Page): Key {
    if (key.click) return this.keyUnder(key.click);
    const name = hasPagerKeys && PAGER_KEYS[key.text];
    return name ? { name, text: "" } : key;
  }

  /** The second half of a double click must not press what the first half put in that place. */
  private keyUnder(click: Click): Key {
    const target = targetAt(this.lines, click);
    const last = this.lastClick;
    this.lastClick = { ...click, drawn: target?.drawn };
    const isDouble =
      last?.row === click.row &&
      last.column === click.column &&
      click.time - last.time < DOUBLE_CLICK_MS;
    return !target || (isDouble && last.drawn !== target.drawn) ? NO_KEY : target.key;
  }

  /** `kill` returns after `fg`, or at once where there is no shell to return to. */
  private suspend(who: number): void {
    if (process.platform === "win32") return;
    const stop = (): void => {
      process.off("SIGTSTP", this.onStopSignal);
      process.kill(who, "SIGTSTP");
      process.on("SIGTSTP", this.onStopSignal);
    };
    this.around(() => this.stepOut(stop));
  }

  private stepOut(meanwhile: () => void): void {
    if (!this.isOpen) return;
    this.leave();
    meanwhile();
    process.stdin.setRawMode(true);
    this.display.enter();
    this.draw();
  }

  private leave(): void {
    this.display.leave();
    if (process.stdin.isRaw) process.stdin.setRawMode(false);
  }

  private draw(): void {
    if (!this.page || !this.isOpen) return;
    const { lines, scroll } = frame(this.page, this.display.size, this.scroll);
    this.lines = lines;
    this.scroll = scroll;
    this.display.draw(lines.map(withoutMarks), !this.page.leavesMouse);
  }
}
