import assert from "node:assert/strict";
import { Given, Then, When } from "@cucumber/cucumber";
import { eventually } from "../../drivers/looking.ts";
import { tour } from "./tour.ts";

const BAR_TOP = `(document.querySelector("header")?.getBoundingClientRect().top ?? 0) + scrollY`;
const OUT_OF_REACH = `[
  ...(${BAR_TOP} < -1 ? ["the bar is above the page"] : []),
  ...(document.documentElement.scrollWidth > screen.width ? ["the page is too wide"] : []),
  ...[...document.querySelectorAll("dialog[open]")]
    .filter((dialog) => dialog.scrollWidth > dialog.clientWidth || dialog.getBoundingClientRect().bottom > innerHeight)
    .map(() => "the dialog does not fit"),
]`;

Then("the top bar is on the page", async function () {
  assert.ok((await this.driver.page.evaluate(BAR_TOP)) >= 0);
});

Then(
  "all of every screen can be reached by scrolling down, at:",
  { timeout: 300_000 },
  async function (table) {
    await this.driver.start();
    const { page } = this.driver;
    const faults = [];
    // The tour goes on at the last size.
    for await (const screen of tour(this.driver)) {
      for (const { width, height, font } of table.hashes()) {
        await this.driver.resize(Number(width), Number(height), Number(font));
        for (const fault of await page.evaluate(OUT_OF_REACH))
          faults.push(`${screen}, at ${width} by ${height} and ${font} px: ${fault}`);
      }
    }
    assert.deepEqual(faults, []);
  },
);

When("no time passes between my taps", async function () {
  const { context, page } = this.driver;
  // A timer that is already running is the real clock's, so the page must have come to rest.
  await page.locator(".settling").waitFor({ state: "detached" });
  await context.clock.install();
  await context.clock.pauseAt(Date.now() + 3_600_000);
});

When("a moment passes", function () {
  return this.driver.context.clock.runFor(600);
});

// Unlike "I press", this does not wait until the button will take it.
When("my finger lands on {string}", async function (name) {
  const { x, y, width, height } = await this.driver.button(name).boundingBox();
  await this.driver.page.touchscreen.tap(x + width / 2, y + height / 2);
});

Given("my phone has a share sheet", function () {
  this.driver.beforeEachPage.push(
    "navigator.share = async ({ text }) => { window.shared = text; }",
  );
});

Given("my phone has a share sheet that is not allowed to open", function () {
  this.driver.beforeEachPage.push(
    'navigator.share = () => Promise.reject(new DOMException("", "NotAllowedError"))',
  );
});

Then("the share sheet was given {string} and a link to {string}", function (title, address) {
  const { page, host } = this.driver;
  return eventually(async () => {
    const lines = (await page.evaluate("window.shared")).split("\n");
    assert.deepEqual([lines[0], lines.at(-1)], [title, host.url + address]);
  });
});

Then("the share sheet was given the result link", async function () {
  const link = await this.driver.field("Result link").inputValue();
  await eventually(async () =>
    assert.equal(await this.driver.page.evaluate("window.shared"), link),
  );
});
