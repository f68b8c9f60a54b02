import assert from "node:assert/strict";
import { Then, When } from "@cucumber/cucumber";
import { eventually } from "../../drivers/looking.ts";
import { browserVoices, DEVICE_VOICE } from "../../drivers/voices.ts";
import { listed } from "../sight.ts";

When("the browser finds the voices {string}", function (described) {
  const voices = listed(described).map((voice) => {
    const [name, lang, online] = voice.split(" ");
    return { name, lang, localService: !online };
  });
  return this.driver.page.evaluate(`offerVoices(${JSON.stringify(voices)})`);
});

When("I go to set my list as homework, and have it spoken", async function () {
  await this.driver.visit("#share-list");
  await this.driver.leaving(() => this.driver.link("My list").click());
  await this.driver.unfoldRules();
  await this.driver.field("Say it").check();
});

When("the host, whose device has a voice, has the words spelt and spoken", async function () {
  const { page, field } = this.driver;
  await page.addInitScript(browserVoices([DEVICE_VOICE]));
  await page.reload();
  await field("Spelling").check();
});

Then("nothing has been spoken", async function () {
  assert.deepEqual(await this.driver.heard(), []);
});

Then("{string} has spoken, and no other voice", function (name) {
  return eventually(async () => {
    const heard = await this.driver.page.evaluate("heard");
    assert.deepEqual([...new Set(heard.map(({ voice }) => voice))], [name]);
  });
});

Then("{string} is neither in the page nor read out to a screen reader", async function (secret) {
  const tree = await this.driver.page.locator("body").ariaSnapshot();
  // A board is read out letter by letter, with commas.
  const all = `${await this.driver.received()}${tree}`.replace(/[\s,]/g, "").toLowerCase();
  assert.match(tree, /blank/);
  assert.ok(!all.includes(secret), tree);
});
