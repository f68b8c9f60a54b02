import assert from "node:assert/strict";
import { gzipSync } from "node:zlib";
import { Given, Then, When } from "@cucumber/cucumber";
import { newProfileInWholeBrowser } from "../../drivers/chromium.ts";
import { eventually } from "../../drivers/looking.ts";
import { HANGMAN, Program } from "../../drivers/program.ts";

async function openTab(driver, address) {
  driver.page = await driver.context.newPage();
  await driver.visit(address);
}

Given("the site is hosted under {string}", function (path) {
  this.driver.path = path;
});

Given("the host redirects index.html to its folder", function () {
  this.driver.host.redirectsIndex = true;
});

Given("the host offers rooms", function () {
  const { files } = this.driver.host;
  const marked = String(files.get("index.html")).replace("<head>", '$&<meta name="hangman-rooms">');
  files.set("index.html", Buffer.from(marked));
});

Given("my browser keeps sites for offline use", function () {
  this.driver.profile.serviceWorkers = "allow";
});

Given("my browser can install sites", function () {
  this.driver.newProfile = newProfileInWholeBrowser;
});

Given("the site has been kept", function () {
  return this.driver.page.waitForFunction(() => navigator.serviceWorker.controller !== null);
});

When("the connection stalls", function () {
  return this.driver.context.route("**/*", () => {});
});

When("I go offline", function () {
  this.driver.host.stop();
  return this.driver.context.setOffline(true);
});

async function startServer(world, command, port = "0") {
  const server = new Program(HANGMAN, [command, "--port", port], world.folder);
  world.cleanUps.push(() => server.stop("SIGINT"));
  await eventually(() => assert.match(server.stdout, /^http:\S+\n/, server.stderr));
  return Object.assign(server, { url: server.stdout.split("\n")[0] });
}

When('I visit the site that "hangman web" serves', async function () {
  this.staticSite = await startServer(this, "web");
  await this.driver.visit(this.staticSite.url);
});

When(`"hangman serve" takes its place, and I open a room's link`, async function () {
  await this.driver.page.goto("about:blank");
  await this.staticSite.stop();
  const { url } = await startServer(this, "serve", new URL(this.staticSite.url).port);
  await this.driver.page.goto(`${url}#join=BCDFGH`);
});

Given('the host is "hangman serve"', async function () {
  await this.driver.start();
  this.driver.host.url = (await startServer(this, "serve")).url;
});

Then("every request went to the site, and was answered", function () {
  const { requests, host } = this.driver;
  assert.ok(requests.length > 0);
  assert.deepEqual(
    requests.filter((url) => !url.startsWith(host.url)),
    [],
  );
  assert.deepEqual(host.notFound, []);
});

Then("the page has loaded at most {int} kB, gzipped", function (limit) {
  const { requests, host } = this.driver;
  const sizes = requests.map(
    (url) => gzipSync(host.files.get(url.slice(host.url.length) || "index.html")).length,
  );
  const total = sizes.reduce((sum, size) => sum + size);
  assert.ok(total <= limit * 1000, `${total} bytes`);
});

Then("the site can be installed", async function () {
  const { context, page, newProfile } = this.driver;
  assert.equal(newProfile, newProfileInWholeBrowser, "This browser cannot tell.");
  const devTools = await context.newCDPSession(page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  // Every test profile is a private one, which is no fault of the site's.
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
});

When("I reload the page", function () {
  return this.driver.leaving(() => this.driver.page.reload());
});

When("I reload the page once the word shows {string}", async function (pattern) {
  await eventually(async () => assert.equal((await this.driver.look()).word, pattern));
  await this.driver.leaving(() => this.driver.page.reload());
  await this.driver.word().waitFor();
});

When("I press {string} and leave the site at once", async function (name) {
  await this.driver.button(name).evaluate((button) => {
    button.click();
    location.replace("about:blank");
  });
  await this.driver.page.waitForURL("about:blank");
});

When("I go back", function () {
  return this.driver.page.goBack();
});

When("I go forward", function () {
  return this.driver.page.goForward();
});

Then("I have left the site", function () {
  assert.equal(this.driver.page.url(), "about:blank");
});

When("I open the site in a second tab", function () {
  return openTab(this.driver, "");
});

When("I open the same address in a second tab", function () {
  return openTab(this.driver, this.driver.page.url());
});

When("I switch to the first tab", function () {
  [this.driver.page] = this.driver.context.pages();
  return this.driver.page.bringToFront();
});

When("I close the tab and come back", async function () {
  await this.driver.page.close();
  await openTab(this.driver, "");
});

When("the tab crashes and I come back", async function () {
  const { context, page } = this.driver;
  const devTools = await context.newCDPSession(page);
  // The tab dies before it can answer.
  devTools.send("Page.crash").catch(() => {});
  await page.waitForEvent("crash");
  await openTab(this.driver, "");
});
