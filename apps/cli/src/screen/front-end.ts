import { InputError, type RoundView } from "@hangman/engine";
import { type Feedback, openReview, type Review, TEXTS } from "@hangman/session";
import { print } from "../line/output.ts";
import { Cancelled, type FrontEnd, type Question } from "../play/front-end.ts";
import { type Sitting, shareLines, startRound, takeNotices } from "../play/sitting.ts";
import { edited, type Key } from "../text/keys.ts";
import { WRONG_CHOICE } from "../text/synopsis.ts";
import { askText, showText, unlessCancelled } from "./dialogs.ts";
import type { KeyHint, Message, Page } from "./frame.ts";
import { howToPage, menuPage, resultPage, roundPage } from "./pages.ts";
import { showReview } from "./review.ts";
import { SHORTCUTS } from "./shortcuts.ts";
import { Terminal } from "./terminal.ts";

const TONES: Partial<Record<Feedback["kind"], Message["tone"]>> = { hit: "good", miss: "bad" };

/** The game in blessed. The machine's screen decides the page. */
export class FullScreen implements FrontEnd {
  readonly sitting: Sitting;
  readonly terminal = new Terminal();
  /** Printed on the way out, where they stay to be copied. */
  readonly keepsakes = new Set<string>();
  private message: Message | undefined;

  constructor(sitting: Sitting) {
    this.sitting = sitting;
  }

  async play(): Promise<void> {
    while (this.sitting.session.view.screen !== "goodbye") {
      try {
        await unlessCancelled(this.takeTurn());
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        this.sitting.notices.push(error.message);
      }
    }
    this.keepsakes.add(TEXTS.bye);
  }

  async finishRound(): Promise<void> {
    const { session, art } = this.sitting;
    while (session.view.screen === "playing") await this.takeMove();
    if (!session.view.round) throw new Cancelled();
    const keys: KeyHint[] = [["Space", "go on"]];
    const page = resultPage({
      round: session.view.round,
      art,
      offersMenu: false,
      shared: [],
      keys,
    });
    let key: Key;
    do key = await this.keyOn(page);
    while (key.name !== "enter" && key.name !== "escape" && key.text !== " ");
  }

  review(review: Review): Promise<void> {
    return showReview(this.terminal, review, this.sitting.session.ports.solver, this.sitting.art);
  }

  ask(question: Question): Promise<string> {
    return askText(this.terminal, question);
  }

  tell(title: string, lines: readonly string[]): Promise<void> {
    return showText(this.terminal, title, () => lines);
  }

  close(): void {
    this.terminal.close();
    print([...this.keepsakes]);
  }

  /** What there is to say, once. */
  takeMessage(): Message | undefined {
    const { message } = this;
    const notices = takeNotices(this.sitting);
    this.message = undefined;
    if (notices.length === 0) return message;
    return { text: [...notices, message?.text ?? ""].join(" ").trim(), tone: "notice" };
  }

  private keyOn(page: Page, isTyping = false): Promise<Key> {
    return this.terminal.keyOn({ ...page, message: this.takeMessage() }, isTyping);
  }

  private async takeTurn(): Promise<void> {
    const { screen } = this.sitting.session.view;
    if (screen === "playing") return this.takeMove();
    if (screen === "won" || screen === "lost") return this.offerResult();
    if (screen === "howto") return this.choose(await this.keyOn(howToPage()));
    const keys = Object.entries(SHORTCUTS).map(([key, { name }]): KeyHint => [key, name]);
    const key = await this.keyOn(menuPage(keys));
    const shortcut = SHORTCUTS[key.text.toLowerCase()];
    return shortcut ? shortcut.run(this) : this.choose(key);
  }

  private async choose({ name, text }: Key): Promise<void> {
    const { session } = this.sitting;
    if (name === "escape") await session.go("menu.opened");
    else if (text === "1") await session.go("howto.opened");
    else if (text === "2") await startRound(this, this.sitting);
    else if (text === "3") await session.go("game.exited");
    else if (name === "text") this.sitting.notices.push(WRONG_CHOICE);
  }

  /** No letter is a shortcut here, so that one guess too many leads nowhere. */
  private async offerResult(): Promise<void> {
    const { session, art } = this.sitting;
    const round = session.view.round as RoundView;
    const shared = await shareLines(this.sitting);
    const keys: KeyHint[] = [
      ["Tab", "review"],
      ["Esc", "menu"],
    ];
    if (shared.length > 0) {
      keys.unshift(["+", "copy result"]);
      this.keepsakes.add(`${shared.join("\n")}\n`);
    }
    const key = await this.keyOn(resultPage({ round, art, offersMenu: true, shared, keys }));
    if (key.name === "tab") {
      await this.review(await openReview(session.ports.journal, session.roundId ?? undefined));
    } else if (key.text === "+" && shared.length > 0) {
      this.terminal.copy(shared.join("\n"));
      this.sitting.notices.push("Copied, if your terminal allows it. It is also printed on exit.");
    } else await this.choose(key);
  }

  private async takeMove(): Promise<void> {
    const { session, art } = this.sitting;
    const round = session.view.round as RoundView;
    const key = await this.keyOn(roundPage(round, art, null));
    if (key.name === "escape") return session.go("menu.opened");
    if (key.name !== "text" && key.name !== "enter") return;
    const typed = key.text === "=" ? await this.typeAnswer(round) : key.text;
    if (typed === null) return;
    const { kind, text } = await session.play(typed);
    // The board shows a clue by itself.
    const isClue = kind === "hint" && session.view.round?.hint?.kind === "clue";
    if (!isClue) this.message = { text, tone: TONES[kind] ?? "notice" };
  }

  private async typeAnswer(round: RoundView): Promise<string | null> {
    for (let answer = ""; ; ) {
      const key = await this.keyOn(roundPage(round, this.sitting.art, answer), true);
      if (key.name === "enter") return `=${answer}`;
      if (key.name === "escape" || (key.name === "backspace" && answer === "")) return null;
      answer = edited(answer, key);
    }
  }
}
