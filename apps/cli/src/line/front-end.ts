import type { RoundView } from "@hangman/engine";
import { NothingToPractise, type Review, TEXTS } from "@hangman/session";
import type { FrontEnd, Question } from "../play/front-end.ts";
import { type Sitting, shareLines, startRound, takeNotices } from "../play/sitting.ts";
import { banner, MENU_ITEMS, WRONG_CHOICE } from "../text/synopsis.ts";
import { ask } from "./input.ts";
import { print, warn } from "./output.ts";
import type { Style } from "./styles.ts";

/** The game line by line, with no escape codes. */
export class LineMode implements FrontEnd {
  private readonly sitting: Sitting;
  private readonly style: Style;

  constructor(sitting: Sitting, style: Style) {
    this.sitting = sitting;
    this.style = style;
  }

  async play(): Promise<void> {
    const { session } = this.sitting;
    if (!this.style.hasMenu) {
      if (!session.view.round) await startRound(this, this.sitting);
      return this.finishRound();
    }
    if (session.view.round) await this.finishRound();
    else print(["", ...banner(TEXTS.welcome, "=")]);
    while (session.view.screen !== "goodbye") await this.offerMenu();
    print(["", TEXTS.bye, ""]);
  }

  async finishRound(): Promise<void> {
    const { session } = this.sitting;
    const round = (): RoundView => session.view.round as RoundView;
    const art = round().art ?? this.sitting.art;
    print(this.style.opening(round(), art));
    while (session.view.screen === "playing") {
      const feedback = await session.play(await this.prompt(this.style.prompt));
      if (feedback.kind === "hit" || feedback.kind === "miss") {
        print(this.style.afterGuess(round(), art, feedback.kind === "hit"));
      } else if (feedback.kind !== "conceded") {
        print(this.style.remark(feedback, round()));
      }
    }
    takeNotices(this.sitting).forEach(warn);
    print(this.style.ending(round()));
    const shared = await shareLines(this.sitting);
    if (shared.length > 0) print(["", ...shared]);
  }

  async review(review: Review): Promise<void> {
    await (await import("./review.ts")).stepThrough(review, this.sitting);
  }

  ask({ lines, prompt, hidden, problem }: Question): Promise<string> {
    print(problem ?? ["", ...lines]);
    return this.prompt(prompt, hidden);
  }

  async tell(_title: string, lines: readonly string[]): Promise<void> {
    print(["", ...lines]);
  }

  close(): void {}

  private prompt(prompt: string, hidden = false): Promise<string> {
    takeNotices(this.sitting).forEach(warn);
    return ask(prompt, { hidden });
  }

  private async offerMenu(): Promise<void> {
    const { session } = this.sitting;
    print(["", TEXTS.choose, "", ...MENU_ITEMS, ""]);
    switch ((await this.prompt(`${TEXTS.enterChoice} `)).trim()) {
      case "1":
        await session.go("howto.opened");
        return print(["", ...banner(TEXTS.howTo), "", TEXTS.rules.join("\n\n")]);
      case "2":
        return this.playNewRound();
      case "3":
        return session.go("game.exited");
      default:
        return print(["", `That is not an option. ${WRONG_CHOICE}`]);
    }
  }

  private async playNewRound(): Promise<void> {
    try {
      await startRound(this, this.sitting);
    } catch (error) {
      if (error instanceof NothingToPractise) return print(["", error.message]);
      throw error;
    }
    await this.finishRound();
  }
}
