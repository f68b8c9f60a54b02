import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { lines, test } from "../processes/sandbox.ts";
import { Browser, eventually, freePort } from "./webdriver.ts";

const BROWSERS = [
  ["Firefox", "geckodriver", { "moz:firefoxOptions": { args: ["-headless"] } }],
  ["WebKit", "WebKitWebDriver", {}],
];

const expectText = (browser, text) =>
  eventually(async () => expect(await browser.text()).toContain(text));

async function playActivity(browser, file) {
  await browser.visit(file);
  await browser.press(/^Start$/, () => browser.image(/^6 letters: blank, blank/));
  await browser.press(/^a(,|$)/, () => browser.image(/^6 letters: blank, a, blank/));
  await browser.type("wlrus");
  await expectText(browser, "You win!");
}

async function uploadPlayAndReload(browser, site, list) {
  const reads = (text) => expectText(browser, text);
  await browser.visit(`${site}#lists`);
  await browser.upload(/^Pick a file/, list);
  await reads("It has tusks");
  await browser.press(/^Save the list$/, () => browser.button(/^Play animals$/));
  await browser.press(/^Play animals$/, () => browser.button(/^Start the match$/));
  await browser.press(/^Start the match$/, () => browser.image(/^6 letters: blank, blank/));

  await browser.press(/^a(,|$)/, () => browser.image(/^6 letters: blank, a, blank/));
  await browser.type("z");
  await reads("5 chances left");
  await browser.reload();
  await eventually(() => browser.image(/^6 letters: blank, a, blank/));
  await reads("5 chances left");

  // The clue, and then the solver's advice, which comes from a worker.
  await browser.type("?");
  await reads("It has tusks");
  await browser.type("?");
  await reads("likely to be in the word");
  await browser.type("wlrus");
  await reads("You win!");
}

test.for(BROWSERS)(
  "in %s, a round from an uploaded list outlasts a reload, on the site and in the file",
  { timeout: 300_000 },
  async ([, driver, capabilities], { box }) => {
    box.write("animals.csv", lines("word,clue, walrus,It has tusks"));
    const site = `http://127.0.0.1:${await box.serve()}/`;
    await box.output(["pack", "hangman.html"]);
    await box.output(["pack", "animals.html", "--words", "animals.csv"]);
    const file = (name) => pathToFileURL(box.path(name)).href;
    const port = await freePort();
    // The browser's own files go to the test's folder, and not to the developer's.
    box.variables.HOME = box.folder;
    const server = box.start([`--port=${port}`], driver);
    const browser = await Promise.race([
      Browser.start(port, capabilities),
      server.exitCode.then(() => Promise.reject(new Error(`${driver} ended: ${server.stderr}`))),
    ]);
    try {
      await uploadPlayAndReload(browser, site, box.path("animals.csv"));
      await uploadPlayAndReload(browser, file("hangman.html"), box.path("animals.csv"));
      await playActivity(browser, file("animals.html"));
    } finally {
      await browser.quit();
    }
  },
);
