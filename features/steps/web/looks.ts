import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { TWO_FRAMES } from "../../drivers/browser.ts";
import { eventually } from "../../drivers/looking.ts";
import { listed } from "../sight.ts";

const WATCH_MOTION = `window.played = new Set();
addEventListener("animationstart", ({ animationName }) => window.played.add(animationName));
addEventListener("transitionstart", ({ propertyName }) => window.played.add(propertyName));`;

const middleOf = ({ x, y, width, height }) => [x + width / 2, y + height / 2];

Given("my screen is a phone's, {int} by {int}", function (width, height) {
  Object.assign(this.driver.profile, {
    viewport: { width, height },
    isMobile: true,
    hasTouch: true,
  });
});

Given("my colour scheme is {word}", function (scheme) {
  this.driver.profile.colorScheme = scheme;
});

Given(/^I have (not )?asked for reduced motion$/, function (not) {
  this.driver.profile.reducedMotion = not ? "no-preference" : "reduce";
  this.driver.beforeEachPage.push(WATCH_MOTION);
});

Then("these have played: {string}", function (names) {
  return eventually(async () => {
    const played = await this.driver.page.evaluate("[...window.played]");
    for (const name of listed(names)) assert.ok(played.includes(name), String(played));
  });
});

Then("nothing has moved", async function () {
  await this.driver.page.evaluate(TWO_FRAMES);
  const played = await this.driver.page.evaluate("[...window.played]");
  // "Loading…" appears late rather than flashing, which is no motion.
  assert.deepEqual(
    played.filter((name) => name !== "appear"),
    [],
  );
});

Then("the picture, the word and every key show without scrolling", async function () {
  const { page, word, keyboard } = this.driver;
  const screen = page.viewportSize();
  for (const part of [page.getByRole("img", { name: /^The gallows/ }), word(), keyboard()]) {
    const box = await part.boundingBox();
    const fits = box.x + box.width <= screen.width && box.y + box.height <= screen.height;
    assert.ok(fits && box.x >= 0 && box.y >= 0 && box.height > 16, JSON.stringify(box));
  }
  const size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]";
  assert.deepEqual(await page.evaluate(size), [screen.width, screen.height]);
});

Then("no word is broken across lines", async function () {
  const linesPerWord = await this.driver
    .word()
    .evaluate(({ children: words }) =>
      [...words].map(({ children: cells }) => new Set([...cells].map((it) => it.offsetTop)).size),
    );
  assert.deepEqual(new Set(linesPerWord), new Set([1]));
});

Then("{string} stands to the right of {string}", async function (right, left) {
  const [one, other] = await Promise.all(
    [right, left].map((name) => this.driver.button(name).boundingBox()),
  );
  assert.ok(one.x > other.x, `${one.x} and ${other.x}`);
});

Then("none of the menu's {int} links stands alone in its row", function (count) {
  return eventually(async () => {
    const tops = await this.driver.page
      .getByRole("navigation")
      .getByRole("link")
      .evaluateAll((links) => links.map((link) => link.offsetTop));
    assert.equal(tops.length, count);
    const alone = tops.filter((top) => tops.indexOf(top) === tops.lastIndexOf(top));
    assert.deepEqual(alone, []);
  });
});

When("I tap the keys {string}", async function (letters) {
  for (const letter of listed(letters)) await this.driver.key(letter).tap();
});

When("I double-tap the key {string}", async function (letter) {
  const { page, key } = this.driver;
  const [x, y] = middleOf(await key(letter).boundingBox());
  for (const _tap of [1, 2]) await page.touchscreen.tap(x, y);
});

Then("double taps cannot zoom the page", async function () {
  const actions = await this.driver.page
    .locator("body *")
    .evaluateAll((all) => all.map((element) => getComputedStyle(element).touchAction));
  assert.deepEqual(new Set(actions), new Set(["manipulation"]));
  assert.equal(await this.driver.page.evaluate("visualViewport.scale"), 1);
});

When("I double-click {string} slowly", async function (name) {
  const { page, key } = this.driver;
  await this.driver.choose(name);
  await page.mouse.move(...middleOf(await key("q").boundingBox()));
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
});

Then("no key has been used", async function () {
  // Input is taken in order, so once this is refused any guess before it would show.
  await this.driver.enter("4");
  await this.driver.page.getByText("'4' is not a letter.").waitFor();
  assert.equal(
    await this.driver
      .keyboard()
      .getByRole("button", { name: /in the word/ })
      .count(),
    0,
  );
});

Then("the word reads as {string}", function (name) {
  return this.driver.page.getByRole("img", { name, exact: true }).waitFor();
});

Then(
  "the keys {string}, {string} and {string} differ by name and by more than colour",
  async function (hit, miss, untried) {
    const names = [`${hit}, in the word`, `${miss}, not in the word`, untried];
    const markOf = (key) => {
      const { content, rotate, width } = getComputedStyle(key, "::after");
      return `${content} ${rotate} ${width}`;
    };
    const marks = await Promise.all(names.map((name) => this.driver.button(name).evaluate(markOf)));
    assert.equal(new Set(marks).size, 3, String(marks));
  },
);

When("I press the key {string} from the keyboard", function (letter) {
  return this.driver.key(letter).press("Enter");
});

Then("the focus is on {string}", function (name) {
  const focused = "document.activeElement.ariaLabel ?? document.activeElement.textContent";
  return eventually(async () => assert.equal(await this.driver.page.evaluate(focused), name));
});
