import assert from "node:assert/strict";
import { Then } from "@cucumber/cucumber";
import { UI_LANGUAGES } from "@hangman/messages";
import { listed } from "../sight.ts";

const SIDEWAYS = [
  [568, 320],
  [667, 375],
  [844, 390],
];
const PARTS = {
  "the word": ".word",
  "the keys": ".keyboard",
  "the question": ".questions h2",
  "my word": ".places",
  "the answers": ".questions > .row",
};

Then("{string} show together, sideways and with any font", async function (names) {
  const faults = [];
  for (const [width, height] of SIDEWAYS) {
    for (const font of [16, 20, 24, 32]) {
      await this.driver.resize(width, height, font);
      await this.driver.page.evaluate("scrollTo(0, 0)");
      for (const name of listed(names)) {
        const box = await this.driver.page.locator(PARTS[name]).boundingBox();
        const bar = await this.driver.page.locator(".bar h1").boundingBox();
        const isClear = box.y >= bar.y + bar.height - 1 && box.y + box.height <= height;
        if (!isClear || box.x + box.width > width)
          faults.push(`${name}, at ${width} by ${height} and ${font} px`);
      }
    }
  }
  assert.deepEqual(faults, []);
  await this.driver.resize(...SIDEWAYS[1], 16);
});

const BROKEN_WORDS = `[...document.querySelectorAll("dt, th > span")].flatMap(({ firstChild: text }) =>
  [...text.data.matchAll(/\\p{L}+/gu)].filter(({ 0: word, index }) => {
    const range = new Range();
    range.setStart(text, index);
    range.setEnd(text, index + word.length);
    return range.getClientRects().length > 1;
  }).map(([word]) => word))`;

Then("no label of the statistics is broken in mid-word, in any language", async function () {
  const { page } = this.driver;
  const broken = [];
  for (const language of Object.keys(UI_LANGUAGES)) {
    await this.driver.visit(`?ui=${language}#statistics`);
    await page.locator(`html[lang=${language}] th`).first().waitFor();
    for (const font of [16, 20, 24]) {
      await this.driver.resize(320, 568, font);
      broken.push(...(await page.evaluate(BROKEN_WORDS)));
      assert.equal(await page.evaluate("document.documentElement.scrollWidth"), 320);
    }
  }
  assert.deepEqual(broken, []);
});
