import { readFileSync } from "node:fs";
import { Given, When } from "@cucumber/cucumber";

Given("my tab holds the drafts and seats that version {int} saved", async function (version) {
  await this.driver.start();
  const { page, host } = this.driver;
  const site = this.site ?? host.url;
  // A seat is for one site, and for twelve hours.
  const saved = readFileSync(`fixtures/browser-drafts-and-seats-${version}.json`, "utf8")
    .replaceAll(/http:\/\/127\.0\.0\.1:\d+\//g, site)
    .replaceAll(/(?<=\\"at\\":)\d+/g, `${Date.now()}`);
  await page.goto(new URL("NOTICE.txt", site).href);
  await page.evaluate(`for (const [store, items] of Object.entries(${saved})) {
    Object.assign(window[store], items);
  }`);
});

When(/^I come to the server to (join|host) a room$/, function (role) {
  return this.driver.page.goto(`${this.site}#${role}`);
});
