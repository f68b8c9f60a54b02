import { isInPaste, isUnfinished, type Key, parseKeys, pasteOf } from "../../text/keys.ts";

// Esc is also how an arrow key starts, so it counts only when nothing follows at once.
const ESCAPE_WAIT_MS = 50;
// A paste whose end never comes must not hold the keyboard for good.
const PASTE_WAIT_MS = 3000;
// A terminal may not mark its pastes. But nobody types this much at once, and a space is no guess.
const SENTENCE = /^(?=[^=\n]{12})\p{L}[^=\n]* \p{L}/u;
const SENTENCE_START = 40;

/** Keys in the order pressed. They queue, so fast typing loses none. */
export class KeyQueue {
  private readonly queue: Key[] = [];
  private unparsed = "";
  private timer: NodeJS.Timeout | undefined;
  private wake: (() => void) | undefined;
  /** The last key, if it acted at once. */
  private acted = "";
  private readonly suspend: () => void;
  private readonly onData = (chunk: string): void => this.receive(chunk);

  constructor(suspend: () => void) {
    this.suspend = suspend;
    process.stdin.setRawMode(true).setEncoding("utf8");
    process.stdin.on("data", this.onData);
    process.stdin.on("end", () => process.exit(0)).on("error", () => process.exit(0));
  }

  /** Whether the next key is already here, and is a character or a line break. */
  get hasText(): boolean {
    return this.queue[0]?.name === "text" || this.queue[0]?.name === "enter";
  }

  /** Whether more keys have already arrived. */
  get hasMore(): boolean {
    return this.queue.length > 0;
  }

  /**
   * Outside a line of text a key acts at once, and an Enter after it is a habit that does nothing.
   * A dialog that a shortcut has opened does take its Enter.
   */
  async next(takesEnter: boolean): Promise<Key> {
    for (;;) {
      const key = (takesEnter ? undefined : this.takeSentence()) ?? this.queue.shift();
      if (!key) {
        await new Promise<void>((resolve) => {
          this.wake = resolve;
        });
        continue;
      }
      if (key.name === "end-of-input") process.exit(0);
      if (key.name === "tick") return key;
      const isHabit = key.name === "enter" && (takesEnter ? /^\d$/ : /^[^= ]/).test(this.acted);
      this.acted = takesEnter ? "" : key.text;
      if (!isHabit) return key;
    }
  }

  /** Wakes whoever waits for a key, so that a page which has changed by itself is drawn again. */
  tick(): void {
    if (this.queue.length === 0) this.queue.push({ name: "tick", text: "" });
    this.wake?.();
  }

  close(): void {
    process.stdin.off("data", this.onData);
  }

  private receive(chunk: string): void {
    clearTimeout(this.timer);
    this.unparsed += chunk;
    const parseAfter = (wait: number): NodeJS.Timeout => setTimeout(() => this.parse(), wait);
    if (isInPaste(this.unparsed)) this.timer = parseAfter(PASTE_WAIT_MS);
    else if (isUnfinished(this.unparsed)) this.timer = parseAfter(ESCAPE_WAIT_MS);
    else this.parse();
  }

  private takeSentence(): Key | undefined {
    const textOf = (keys: readonly Key[]): string => keys.map(({ text }) => text || "\n").join("");
    if (this.queue.length < 2) return undefined;
    const isSentence = SENTENCE.test(textOf(this.queue.slice(0, SENTENCE_START)));
    return isSentence ? pasteOf(textOf(this.queue.splice(0))) : undefined;
  }

  private parse(): void {
    for (const key of parseKeys(this.unparsed)) {
      if (key.name === "interrupt") process.exit(130);
      if (key.name === "suspend") this.suspend();
      else this.queue.push(key);
    }
    this.unparsed = "";
    this.wake?.();
  }
}
