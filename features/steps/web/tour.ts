import assert from "node:assert/strict";
import { Then } from "@cucumber/cucumber";
import axe from "axe-core";
import type { WebDriver } from "../../drivers/web.ts";
import { openChallenge, paste } from "./page.ts";

const FAULTS = `axe.run({ resultTypes: ["violations"] }).then(({ violations }) => [
  ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => id + " " + html)),
  ...(document.activeElement === document.body ? ["the focus is lost"] : []),
  ...(document.documentElement.scrollWidth > screen.width ? ["the page is too wide"] : []),
])`;

/** Goes to every screen as a player would, and stops at each. */
export async function* tour(driver: WebDriver): AsyncGenerator<string> {
  const { button, field, link } = driver;
  const shown = async (text: string) => {
    await driver.page.getByText(text).first().waitFor();
    return text;
  };
  const follow = (name: string | RegExp) => driver.leaving(() => link(name).click());
  const openFromMore = async (name: string) => {
    await driver.visit("#more");
    await follow(new RegExp(`^${name}`));
    return name;
  };

  await driver.visit();
  yield "the menu";
  await driver.choose("How to play");
  yield "how to play";
  await driver.choose("Exit");
  yield "the goodbye";
  await openChallenge(driver, "sea otter", { clue: "It floats" });
  for (const typed of "tz?z") await driver.enter(typed);
  yield shown("You already guessed");
  await button("Whole answer").click();
  yield "the whole answer";
  await field("Your answer").fill("sea otter");
  await button("Guess").click();
  yield shown("You win!");
  await follow("Review");
  await button("Next step").press("End");
  yield shown("The coach would have made");
  await driver.visit("#daily");
  await button("Give up").click();
  yield "giving up";
  await button("Yes, give up").click();
  await button("Share").click();
  yield shown("Copied.");
  await openFromMore("Practice");
  await follow("Menu");
  await follow("Settings");
  yield shown("to deal from");
  await follow("Menu");
  await follow("More");
  yield "more";
  for (const name of ["Past puzzles", "Statistics", "History", "Duel", "Saved data"]) {
    yield openFromMore(name);
  }
  await button("Erase everything").click();
  yield "erasing";
  await openFromMore("Challenge");
  await field("Word or phrase").fill("otter");
  await button("Make the link").click();
  yield shown("This link works only on this computer");
  await openFromMore("Solve a pattern");
  await field("Pattern").fill("_a___a_");
  await button("Find the best letter").click();
  yield shown("The best letter is");
  yield openFromMore("The computer guesses");
  await field("How many letters?").fill("3 5");
  await button("Start guessing").click();
  await button("Position 1").click();
  yield shown("Yes, that is all");
  await openFromMore("Your word lists");
  await paste(driver, ["Trees,Tools", "oak,saw", "elm,axe"]);
  yield shown("The first row is a heading");
  await paste(driver, ["otter", "1234", "x".repeat(150)]);
  yield shown("2 words taken");
  await button("Save the list").click();
  yield shown('Saved "My list".');
  await follow("Edit My list");
  yield shown("Save the changes");
  yield openFromMore("Set homework");
  await follow("My list");
  yield "sharing a list";
  await driver.unfoldRules();
  await field("Seconds per word").fill("600");
  await follow("Try it yourself");
  yield "the opening of a shared list";
  await driver.startAs("Ann");
  for (const _word of ["otter", "the long one"]) {
    await driver.enter("!");
    await driver.goOn();
  }
  yield "the end of a homework";
  const code = await driver.handIn("Ann");
  yield "a result code";
  yield openFromMore("Class report");
  await driver.readResults(`${code}\n${code}`);
  yield shown("It counts once.");
  await follow("Ann");
  yield shown("Print");
  await follow("My list");
  yield shown("Remove this homework");

  yield openFromMore("Two teams");
  yield openFromMore("Match");
  await field("Players or teams").selectOption("8");
  await field("Name 1").fill("W".repeat(30));
  await driver.unfoldRules();
  await field("Seconds per word").fill("600");
  yield "eight players";
  await driver.press("Start the match");
  yield "a word of a match";
  await driver.enter("!");
  yield shown("No points");
  await button("End the match").click();
  yield "ending a match";
  await driver.press("End it");
  yield "the end of a match";
  await openFromMore("Duel");
  await driver.press("Start the duel");
  yield "setting a word";
  await openFromMore("History");
  yield "a history with matches";

  await driver.visit("#play=WRONG");
  yield "a wrong link";
}

Then(
  "every screen passes axe, takes the focus and fits the width",
  { timeout: 300_000 },
  async function () {
    this.driver.beforeEachPage.push(axe.source);
    const faults = [];
    for await (const screen of tour(this.driver)) {
      for (const fault of await this.driver.page.evaluate(FAULTS))
        faults.push(`${screen}: ${fault}`);
    }
    assert.deepEqual(faults, []);
  },
);
