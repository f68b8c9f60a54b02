import { isUnfinished, type Key, parseKeys } from "../text/keys.ts";

// Esc is also how an arrow key starts, so it counts only when nothing follows at once.
const ESCAPE_WAIT_MS = 50;

/** Keys in the order pressed. They queue, so fast typing loses none. */
export class KeyQueue {
  private readonly queue: Key[] = [];
  private unparsed = "";
  private timer: NodeJS.Timeout | undefined;
  private wake: (() => void) | undefined;
  /** The last key, if it acted at once. */
  private acted = "";

  constructor() {
    process.stdin.setRawMode(true).setEncoding("utf8");
    process.stdin.on("data", (chunk: string) => {
      clearTimeout(this.timer);
      this.unparsed += chunk;
      if (isUnfinished(this.unparsed)) this.timer = setTimeout(() => this.parse(), ESCAPE_WAIT_MS);
      else this.parse();
    });
    process.stdin.on("end", () => process.exit(0)).on("error", () => process.exit(0));
  }

  /**
   * Outside a line of text a key acts at once, and an Enter after it is a habit that does nothing.
   * A dialog that a shortcut has opened does take its Enter.
   */
  async next(isTyping: boolean): Promise<Key> {
    for (;;) {
      const key = this.queue.shift();
      if (!key) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        continue;
      }
      if (key.name === "end-of-input") process.exit(0);
      if (key.name === "tick") return key;
      const isHabit = key.name === "enter" && (isTyping ? /^\d$/ : /^[^= ]/).test(this.acted);
      this.acted = isTyping ? "" : key.text;
      if (!isHabit) return key;
    }
  }

  /** Wakes whoever waits for a key, so that a page which has changed by itself is drawn again. */
  tick(): void {
    if (this.queue.length === 0) this.queue.push({ name: "tick", text: "" });
    this.wake?.();
  }

  private parse(): void {
    for (const key of parseKeys(this.unparsed)) {
      if (key.name === "interrupt") process.exit(130);
      this.queue.push(key);
    }
    this.unparsed = "";
    this.wake?.();
  }
}
