import { Browser } from "./browser.ts";
import type {
  Choices,
  CreateDriver,
  Driver,
  MatchChoices,
  MenuItem,
  Outing,
  Sight,
} from "./driver.ts";
import { browserVoices, DEVICE_VOICE } from "./voices.ts";

const MENU_ITEMS = /^(How to play|Start game|Exit)$/;
const SCREENS = {
  "You win!": "won",
  "You lose!": "lost",
  "Not this time.": "lost",
  "How to play": "howto",
  "Bye!": "goodbye",
  "Welcome to Hangman!": "menu",
} as const;
const ADDRESSES = { match: "#new-match", duel: "#duel", daily: "#daily", practice: "#practice" };
const LIST_RULES = {
  strictAccents: "Strict accents",
  givesArticles: "Give articles",
  spell: "Spell it",
  say: "Say it",
  look: "Look first",
  inOrder: "In the list's order",
};
const SHOWN = { first: "The first", ends: "Both ends", vowels: "The vowels" };
const SPOKEN = {
  blank: "_",
  space: " ",
  hyphen: "-",
  apostrophe: "'",
  comma: ",",
  "exclamation mark": "!",
};

/** "7 letters: blank, a, …" as a listener would write it down. */
function written(spoken: string): string {
  const names = spoken.slice(spoken.indexOf(": ") + 2).split(", ");
  return names
    .map((name) => SPOKEN[name] ?? name)
    .join("")
    .toLowerCase();
}

/** Plays the game on the web. */
export class WebDriver extends Browser implements Driver {
  word = () => this.page.getByRole("img", { name: /^\d+ letters?: / });
  keyboard = () => this.page.getByRole("group", { name: "Letters" });
  key = (letter: string) =>
    this.keyboard().getByRole("button", { name: new RegExp(`^${letter}(,|$)`) });

  async open({
    words,
    clue,
    clues,
    lang = "en",
    misses,
    evil,
    ...spelling
  }: Choices): Promise<void> {
    if (spelling.say)
      this.beforeEachPage.push(browserVoices(spelling.hasVoice ? [DEVICE_VOICE] : []));
    await this.visit("#lists");
    const lines = words.map((word) => (clue ? `${word}\t${clue}` : word));
    await this.field("Words, one on each line").fill(lines.join("\n"));
    await this.button("Preview").click();
    await this.field("Language").selectOption(lang);
    const asWritten = this.button(/^As it is written/);
    if (await asWritten.isVisible()) await asWritten.click();
    if (Object.keys(spelling).length > 0) await this.unfoldRules();
    for (const [rule, label] of Object.entries(LIST_RULES)) {
      if (spelling[rule]) await this.field(label).check();
    }
    if (spelling.show) await this.field("Letters shown").selectOption(SHOWN[spelling.show]);
    await this.button("Save the list").click();
    await this.button("Play My list").waitFor();

    await this.visit("#settings");
    await this.field("Language or list").selectOption({ label: "Your list: My list" });
    if (misses) await this.field("Misses allowed").selectOption(String(misses));
    if (clues) await this.field("Show clues from the start").check();
    if (evil) await this.field("Evil host").check();
    await this.leaving(() => this.link("Menu").click());
  }

  choose(item: MenuItem): Promise<void> {
    return this.press(item);
  }

  async goTo(outing: Outing): Promise<string> {
    await this.page.close();
    if ("seconds" in outing) await this.context.clock.install();
    this.page = await this.context.newPage();
    await this.visit(outing.to === "link" ? `#play=${outing.code}` : ADDRESSES[outing.to]);
    if (outing.to === "match" || outing.to === "duel") await this.setUp(outing.to, outing);
    const { text } = await this.look();
    if (await this.button(/^Go on as /).isVisible()) await this.press(/^Go on as /);
    else if (await this.button("Start").isVisible()) await this.press("Start");
    return text;
  }

  async startAs(name: string): Promise<void> {
    await this.field("Your name").fill(name);
    await this.press("Start");
  }

  private async setUp(
    kind: string,
    { players = [], rounds, seconds, survival }: MatchChoices,
  ): Promise<void> {
    if (kind === "match" && players.length > 0)
      await this.field("Players or teams").selectOption(String(players.length));
    for (const [seat, name] of players.entries()) await this.field(`Name ${seat + 1}`).fill(name);
    if (kind === "match" && (rounds || seconds || survival)) await this.unfoldRules();
    if (rounds) await this.field("How many words").fill(String(rounds));
    if (seconds) await this.field("Seconds per word").fill(String(seconds));
    if (survival) await this.field("Survival").check();
    await this.press(`Start the ${kind}`);
  }

  unfoldRules(): Promise<void> {
    return this.page.getByText("Change the rules").click();
  }

  async leaveAndResume(): Promise<void> {
    await this.leaving(() => this.link("Menu").click());
    await this.leaving(() => this.link("Resume").click());
  }

  goOn(): Promise<void> {
    return this.press(/^(Next word|See the results)$/);
  }

  async setWord(word: string, clue = ""): Promise<void> {
    await this.field("Secret word or phrase").fill(word);
    await this.field("Clue (optional)").fill(clue);
    await this.button(/^Pass to /).click();
    await this.keyboard().or(this.page.getByRole("alert")).waitFor();
  }

  async endDuel(): Promise<void> {
    await this.button("End the match").click();
    await this.press("End it");
  }

  playMissedWords(): Promise<void> {
    return this.press("Play the missed words again");
  }

  async handIn(name: string): Promise<string> {
    const nameField = this.field("Your name");
    await this.button("Hand in").waitFor();
    if (await nameField.isVisible()) await nameField.fill(name);
    await this.button("Hand in").click();
    await this.page.getByRole("heading", { name: `The result of ${name}` }).waitFor();
    const result = this.field("Result link").or(this.field("Result code"));
    return (await result.inputValue()).replace(/.*=/, "");
  }

  async readResults(text: string): Promise<void> {
    await this.visit("#class-report");
    await this.field("Text with result codes").fill(text);
    await this.button("Add to the report").click();
  }

  skipTime(seconds: number): Promise<void> {
    return this.context.clock.fastForward(seconds * 1000);
  }

  async enter(typed: string): Promise<void> {
    const { keyboard } = this.page;
    if (typed.startsWith("=")) {
      await keyboard.press("=");
      await keyboard.insertText(typed.slice(1));
      await keyboard.press("Enter");
    } else if (/^[ -~]$/.test(typed)) {
      await keyboard.press(typed);
      if (typed === "!" && this.page.url().includes("#daily")) await this.press("Yes, give up");
    } else {
      await this.pressKey({ key: typed });
    }
  }

  async look(): Promise<Sight> {
    const [text, headings, menu, [spoken], keyboards] = await Promise.all([
      this.page.getByRole("main").innerText(),
      this.page.getByRole("heading").allInnerTexts(),
      this.page.getByRole("button", { name: MENU_ITEMS }).allInnerTexts(),
      this.word().evaluateAll((words) => words.map((word) => word.ariaLabel)),
      this.keyboard().or(this.button("Cover the word")).count(),
    ]);
    const named = headings.map((heading) => SCREENS[heading]).find(Boolean);
    const misses = /^Misses: ?(.*)$/m.exec(text)?.[1];
    const chances = /^(\d+) chances? left$/m.exec(text)?.[1];
    return {
      screen: named ?? (keyboards > 0 ? "playing" : undefined),
      menu,
      word: spoken && written(spoken),
      misses: misses?.split(", ").filter(Boolean),
      chancesLeft: chances && Number(chances),
      text,
    };
  }

  heard(): Promise<string[]> {
    return this.page.evaluate("heard.map(({ text }) => text)");
  }

  async received(): Promise<string> {
    await this.settle();
    return `${await this.page.content()}\n${await this.page.locator("body").textContent()}`;
  }
}

export const createDriver: CreateDriver = () => new WebDriver();
