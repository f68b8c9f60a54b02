import assert from "node:assert/strict";
import { basename } from "node:path";
import { Then, When } from "@cucumber/cucumber";
import { eventually } from "../../drivers/looking.ts";

const OLD_WORDING = "Please choose an option:";
const NEW_WORDING = "Please choose anew:";

// As in a real release, every script and catalogue gets a new name and the old ones leave the host.
function publish(files) {
  const scripts = [...files.keys()].filter((name) => /^assets.*\.js$/.test(name));
  const catalogues = [...files.keys()].filter((name) => name.startsWith("assets/messages-"));
  const names = new RegExp(
    ["messages-(?=\\w{8})", ...scripts.map((name) => basename(name))].join("|"),
    "g",
  );
  const renamed = (text) => text.replace(names, "new-$&");
  for (const name of [...scripts, ...catalogues, "index.html", "sw.js"]) {
    const text = renamed(String(files.get(name))).replace(OLD_WORDING, NEW_WORDING);
    files.delete(name);
    files.set(renamed(name), Buffer.from(text));
  }
}

When("a new version is published", function () {
  publish(this.driver.host.files);
});

When("a new version is published without its solver", function () {
  const { files } = this.driver.host;
  publish(files);
  assert.ok(files.delete([...files.keys()].find((name) => name.includes("new-solver-"))));
});

// A headless tab is never hidden, so it gets no such event of its own.
When("I come back to the tab", function () {
  return this.driver.page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
});

When("the browser has tried to fetch it", function () {
  return this.driver.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    await new Promise((resolve) => {
      if (registration.installing) registration.installing.onstatechange = resolve;
      else resolve(undefined);
    });
  });
});

// Another page of the same host, which can see what the browser keeps.
When("I leave the site", function () {
  return this.driver.page.goto(new URL("/elsewhere", this.driver.host.url).href);
});

Then("I see the new version", function () {
  return this.driver.page.getByText(NEW_WORDING).waitFor();
});

Then("this tab still runs the old version", async function () {
  const script = await this.driver.page.locator("script[src]").getAttribute("src");
  assert.match(script, /assets\/index-/);
});

Then("the browser keeps the new version's files and no others", function () {
  const { host, page } = this.driver;
  // The socket library is of no use offline, and a static site must never fetch it.
  // The one file is a second copy of the whole site.
  const unwanted = /^sw\.js$|\bsocket-|^hangman\.html$/;
  const wanted = [...host.files.keys()].filter((name) => !unwanted.test(name));
  return eventually(async () => {
    const kept = await page.evaluate(async () => {
      const all = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
      const requests = await Promise.all(all.map((cache) => cache.keys()));
      return requests.flat().map(({ url }) => url);
    });
    assert.deepEqual(kept.sort(), wanted.map((name) => host.url + name).sort());
  });
});
