import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Given, Then, When } from "@cucumber/cucumber";
import { eventually, flowing } from "../../drivers/looking.ts";
import { listed } from "../sight.ts";
import { openChallenge, wordAfterGivingUp } from "./page.ts";

const BLOCK_STORAGE = `for (const name of ["indexedDB", "localStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}`;

// Each transaction has to queue behind one that keeps its stores busy.
const SLOW_STORAGE = `{
  const begin = IDBDatabase.prototype.transaction;
  IDBDatabase.prototype.transaction = function (names, ...rest) {
    const before = begin.call(this, names, "readwrite");
    const end = performance.now() + 300;
    const keepBusy = () => {
      if (performance.now() < end) before.objectStore(before.objectStoreNames[0]).get(0).onsuccess = keepBusy;
    };
    keepBusy();
    return begin.call(this, names, ...rest);
  };
}`;

/** Runs a script on the site's origin while the game itself is not there. */
async function behindTheGame(driver, script) {
  await driver.start();
  await driver.page.goto(new URL("NOTICE.txt", driver.host.url).href);
  return driver.page.evaluate(`(async () => {
    const done = (request) => new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
    const journal = (version) => done(indexedDB.open("hangman-journal", version));
    ${script}
  })()`);
}

Given("my browser's storage is blocked", function () {
  this.driver.beforeEachPage.push(BLOCK_STORAGE);
});

Given("my browser's storage is slow", function () {
  this.driver.beforeEachPage.push(SLOW_STORAGE);
});

Given("my browser's storage is full", async function () {
  await behindTheGame(this.driver, "");
  const { context, page, host } = this.driver;
  const devTools = await context.newCDPSession(page);
  const { origin } = new URL(host.url);
  await devTools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
});

Given("my browser's storage is damaged", function () {
  return behindTheGame(
    this.driver,
    `localStorage.setItem("hangman-settings", '{"misses":[');
    (await journal(1)).close();`,
  );
});

Given("my browser's storage belongs to a newer version of Hangman", function () {
  return behindTheGame(this.driver, "(await journal(99)).close();");
});

Given("the saved rounds include a damaged one, a newer one and a garbled cache", function () {
  return behindTheGame(
    this.driver,
    `const writing = (await journal()).transaction(["records", "caches"], "readwrite");
    writing.objectStore("records").put("?!", ["broken", 0]);
    writing.objectStore("records").put({ v: 2, seq: 0 }, ["future", 0]);
    const caches = writing.objectStore("caches");
    for (const name of await done(caches.getAllKeys())) caches.put('{"upTo":1,"entr', name);
    await new Promise((resolve) => { writing.oncomplete = resolve; });`,
  );
});

Given("my browser holds what storage version {int} saved", function (version) {
  return restore(this.driver, `browser-storage-${version}`);
});

Given("my browser holds the results of two lists, as version 1 saved them", function () {
  return restore(this.driver, "browser-results-1");
});

function restore(driver, fixture) {
  return behindTheGame(
    driver,
    `const saved = ${readFileSync(`fixtures/${fixture}.json`, "utf8")};
    Object.assign(localStorage, saved.localStorage);
    for (const [name, { version, stores }] of Object.entries(saved.databases)) {
      const opening = indexedDB.open(name, version);
      opening.onupgradeneeded = () => {
        for (const [storeName, { rows, ...options }] of Object.entries(stores)) {
          const store = opening.result.createObjectStore(storeName, options);
          for (const [key, value] of rows) store.put(value, options.keyPath ? undefined : key);
        }
      };
      (await done(opening)).close();
    }`,
  );
}

Then("those rounds are still stored", async function () {
  const stored = await behindTheGame(
    this.driver,
    `const records = (await journal()).transaction("records").objectStore("records");
    return Promise.all(["broken", "future"].map((id) => done(records.get([id, 0]))));`,
  );
  assert.deepEqual(stored, ["?!", { v: 2, seq: 0 }]);
});

When("both tabs guess at once, {string} and {string}", function (first, second) {
  const guess = async (tab, letters) => {
    await tab.keyboard.type(letters.join(""));
    const last = new RegExp(`'${letters.at(-1)}'`);
    await tab.getByRole("status").filter({ hasText: last }).waitFor();
  };
  const tabs = this.driver.context.pages();
  return Promise.all([first, second].map((letters, tab) => guess(tabs[tab], listed(letters))));
});

Given(/^I have (won|lost) "(.+)"( with help)?$/, async function (outcome, word, help) {
  await openChallenge(this.driver, word, { clue: "A clue" });
  if (help) await this.driver.enter("?");
  await this.driver.enter(outcome === "won" ? `=${word}` : "!");
  const name = outcome === "won" ? "You win!" : "You lose!";
  await this.driver.page.getByRole("heading", { name }).waitFor();
});

Then("the history is {string}", function (words) {
  const rounds = this.driver.page.getByRole("list", { name: "Rounds" }).getByRole("listitem");
  return eventually(async () => {
    const firstLines = (await rounds.allInnerTexts()).map((text) => text.split("\n")[0]);
    assert.deepEqual(firstLines, listed(words));
  });
});

Then("the figures are:", async function (table) {
  const { page } = this.driver;
  const names = await page.getByRole("term").allInnerTexts();
  const figures = await page.getByRole("definition").allInnerTexts();
  const shown = table.raw().map(([name]) => [name, figures[names.indexOf(name)]]);
  assert.deepEqual(shown, table.raw());
});

Then("the chart {string} has the bar {string}", async function (name, bar) {
  const rows = await this.driver.page.getByRole("table", { name }).getByRole("row").allInnerTexts();
  assert.ok(rows.map(flowing).includes(bar), String(rows));
});

Then("{int} rounds, each on a new visit, have {int} different words", async function (all, fresh) {
  const words = new Set();
  for (let round = 0; round < all; round += 1) {
    await this.driver.visit();
    await this.driver.choose("Start game");
    words.add(await wordAfterGivingUp(this.driver));
  }
  assert.equal(words.size, fresh);
});
