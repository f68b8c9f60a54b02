import { type Art, type Notice, notice } from "@hangman/engine";
import { paragraph } from "@hangman/messages";
import { type Command, type Feedback, perform, type Settings, type View } from "@hangman/session";
import { print } from "../line/output.ts";
import type { LocalGame } from "../local-game.ts";
import { remember } from "../remembered.ts";
import type { Key } from "../text/keys.ts";
import { Terminal } from "./device/terminal.ts";
import type { Message, Page } from "./drawing/frame.ts";

const TONES: Partial<Record<Feedback["kind"], Message["tone"]>> = { hit: "good", miss: "bad" };

/** The game in blessed: what its pages share. */
export class FullScreen {
  readonly game: LocalGame;
  readonly terminal = new Terminal((stop) => this.game.unwatched(stop));
  /** Printed on the way out, where they stay to be copied. A later text replaces one of its key. */
  readonly printedOnExit = new Map<string, string>();
  /** The picture that the last game brought, which How to play keeps to. */
  lastArt: Art | null | undefined;
  private notices: Notice[] = [];
  private feedback: Feedback | null = null;

  constructor(game: LocalGame) {
    this.game = game;
  }

  get view(): View {
    return this.game.session.view();
  }

  async send(command?: Command): Promise<View> {
    const view = await perform(this.game.session, command);
    // The board shows a clue by itself.
    this.feedback = view.feedback?.code === "clue-given" ? null : view.feedback;
    return view;
  }

  /** A voice that fails gives the word another cue, and the player is told. */
  async sayNewWord(): Promise<void> {
    const { round } = this.view;
    await this.game.sayNewWord();
    if (this.view.round !== round || this.view.waitingFor === "journal") await this.send();
  }

  /** For this run and the next. */
  async choose(settings: Settings): Promise<void> {
    const { options, settings: before } = this.game;
    this.game.settings = settings;
    const problem = await remember(options, before, settings);
    if (problem) this.note(problem);
  }

  note(...notices: Notice[]): void {
    this.notices.push(...notices);
  }

  /** What there is to say, once. */
  takeMessage(): Message | undefined {
    const message = this.message();
    this.forgetMessage();
    return message;
  }

  /** Shows a page with whatever there is to say, which stays while only the clock moves. */
  async keyOn(page: Page, takesEnter = false): Promise<Key> {
    const key = await this.terminal.keyOn(
      { ...page, message: this.message() ?? page.message },
      takesEnter,
    );
    if (key.name !== "tick") this.forgetMessage();
    return key;
  }

  copy(text: string): void {
    this.terminal.copy(text);
    this.note(notice("copied-maybe"));
  }

  close(): void {
    this.terminal.close();
    print([...this.printedOnExit.values()]);
    this.printedOnExit.clear();
  }

  private message(): Message | undefined {
    const { notices, feedback } = this;
    notices.push(...this.game.takeWarnings(this.view));
    if (!feedback && notices.length === 0) return undefined;
    const tone = (notices.length === 0 && feedback && TONES[feedback.kind]) || "notice";
    return { text: paragraph(feedback ? [...notices, feedback] : notices), tone };
  }

  private forgetMessage(): void {
    this.notices = [];
    this.feedback = null;
  }
}
