import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { eventually } from "../../drivers/looking.ts";

const ALT = 1;
const FILES = {
  words: /assets\/banks-/,
  "daily page": /\/daily-[^/]*\.js$/,
  "more page": /\/more-/,
};

// The boolean property of the HTML standard, which not every Chromium has.
const AUTOCORRECT = `Object.defineProperty(HTMLElement.prototype, "autocorrect", {
  get() { return this.getAttribute("autocorrect") !== "off"; },
  set(isOn) { this.setAttribute("autocorrect", isOn ? "on" : "off"); },
})`;

const WATCH_CONNECTIONS = `window.connections = [];
IDBFactory.prototype.open = new Proxy(IDBFactory.prototype.open, {
  apply(...call) {
    const request = Reflect.apply(...call);
    request.addEventListener("success", () => window.connections.push(request.result));
    return request;
  },
})`;

Given("my browser corrects what I type unless a field forbids it", function () {
  this.driver.beforeEachPage.push(AUTOCORRECT);
});

Then("{string} is not corrected", async function (name) {
  assert.equal(await this.driver.field(name).evaluate((box) => box.autocorrect), false);
});

Then("{string} is a plain field", function (name) {
  return eventually(async () =>
    assert.equal(await this.driver.field(name).getAttribute("type"), "text"),
  );
});

Given("my computer is a {string}", function (platform) {
  this.driver.beforeEachPage.push(
    `Object.defineProperty(navigator, "platform", { value: "${platform}" })`,
  );
});

When("I type {string} with Alt held", function (key) {
  return this.driver.pressKey({ key, modifiers: ALT });
});

Given("my browser may close its storage", function () {
  this.driver.beforeEachPage.push(WATCH_CONNECTIONS);
});

When("the browser closes its storage", function () {
  return this.driver.page.evaluate("for (const db of window.connections) db.close()");
});

Given(/^my browser (agrees|refuses) to keep a site's data for good$/, function (answer) {
  this.driver.beforeEachPage.push(
    `if (navigator.storage) navigator.storage.persist = async () => {
      window.wasAsked = true;
      return ${answer === "agrees"};
    }`,
  );
});

Then(/^the browser has (not )?been asked to keep my data$/, async function (not) {
  assert.equal(await this.driver.page.evaluate("window.wasAsked === true"), !not);
});

Given(/^the site's (words|daily page|more page) cannot be reached$/, async function (files) {
  await this.driver.start();
  await this.driver.context.route(FILES[files], (route) => route.abort());
});

When("the site can be reached again", function () {
  return this.driver.context.unrouteAll();
});

const roundAt = ({ page }, place) =>
  page
    .getByRole("list", { name: "Rounds" })
    .getByRole("link")
    .nth(place - 1);

When("I review round {int} of the history", function (place) {
  return this.driver.leaving(() => roundAt(this.driver, place).click());
});

Then("round {int} of the history is in view", function (place) {
  return eventually(async () => {
    const { y } = await roundAt(this.driver, place).boundingBox();
    assert.ok(y >= 0 && y < this.driver.page.viewportSize().height, String(y));
  });
});

Then(/^the snowman (is whole|has shrunk|is a puddle)$/, function (state) {
  const picture = this.driver.page.getByRole("img", { name: /^The snowman/ });
  return eventually(async () => {
    const [share] = await picture
      .locator(".snow")
      .evaluateAll((balls) =>
        balls.map((ball) => ball.getScreenCTM().d / ball.ownerSVGElement.getScreenCTM().d),
      );
    const found = share === undefined ? "is a puddle" : share > 0.99 ? "is whole" : "has shrunk";
    assert.equal(found, state);
  });
});
