import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inflateRawSync } from "node:zlib";
import { Given, Then, When } from "@cucumber/cucumber";
import { strFromU8, unzipSync } from "fflate";
import { eventually } from "../../drivers/looking.ts";
import { environment, HANGMAN, Program } from "../../drivers/program.ts";
import { WebDriver } from "../../drivers/web.ts";
import { listed } from "../sight.ts";

const RUNTIME = createRequire(import.meta.url).resolve("scorm-again/scorm12");

/** An independent runtime around the package, two frames up. Only what is committed is kept. */
const platformPage = (kept, launch) => `<!doctype html><meta charset="utf-8">
<script src="runtime.js"></script>
<script>
  const runtime = new Scorm12API({ logLevel: 5 });
  runtime.loadFromJSON(${JSON.stringify(kept)});
  const calls = ["Initialize", "GetValue", "SetValue", "Commit", "Finish", "GetLastError"];
  window.API = Object.fromEntries(calls.map((call) => ["LMS" + call, (...args) => {
    if (window.isDown && call === "Commit") return "false";
    const answer = runtime["LMS" + call](...args);
    if (runtime.LMSGetLastError() !== "0") noteError(call + " " + args);
    if (call === "Commit") keep(runtime.renderCMIToJSONObject().cmi);
    return answer;
  }]));
</script>
<iframe width="900" height="700" srcdoc="<iframe name=lesson width=860 height=660 src=${launch}></iframe>"></iframe>`;

async function hangman({ folder }, ...args) {
  const program = new Program(HANGMAN, args, folder, environment(folder));
  program.child.stdin.end();
  assert.equal(await program.exitCode, 0, program.stderr);
  return program.stdout.trim();
}

async function changeDevice(world) {
  const earlier = world.driver;
  world.cleanUps.push(() => earlier.close());
  world.driver = new WebDriver();
  await world.driver.start();
  return earlier;
}

async function openFile({ driver, folder }, name) {
  await driver.context.setOffline(true);
  await driver.visit(pathToFileURL(join(folder, name)).href);
}

When("I download the whole game, and open it with no network", async function () {
  const download = this.driver.page.waitForEvent("download");
  await this.driver.link("Download the whole game as one file").click();
  await (await download).saveAs(join(this.folder, (await download).suggestedFilename()));
  await openFile(this, "hangman.html");
});

When("a pupil opens the file {string}", async function (name) {
  this.teacher = await changeDevice(this);
  await openFile(this, name);
});

When("the teacher adds that code to the class report in the file", async function () {
  const code = await this.driver.field("Result code").inputValue();
  const pupil = this.driver;
  this.cleanUps.push(() => pupil.close());
  this.driver = this.teacher;
  await this.driver.leaving(() => this.driver.link("Class report").click());
  await this.driver.field("Text with result codes").fill(code);
  await this.driver.button("Add to the report").click();
});

Then("{string} is offered before {string}", async function (first, second) {
  await this.driver.button(first).waitFor();
  const buttons = await this.driver.page.getByRole("button").allInnerTexts();
  assert.ok(buttons.indexOf(first) < buttons.indexOf(second), String(buttons));
});

Then("nothing was asked of any network", function () {
  assert.deepEqual(
    this.driver.requests.filter((url) => !/^(file:.*\.html$|data:|blob:)/.test(url)),
    [],
  );
});

Given(
  "I pack the challenge {string} as {string}, with the screens in {string}",
  async function (word, name, ui) {
    await hangman(this, "pack", name, "--ui", ui, "--code", await hangman(this, "challenge", word));
  },
);

Given("I have packed it for a learning platform", async function () {
  writeFileSync(join(this.folder, "week.txt"), this.choices.words.join("\n"));
  await hangman(this, "pack", "week.zip", "--words", "week.txt");
  const files = unzipSync(readFileSync(join(this.folder, "week.zip")));
  const [, launch] = /"sco" href="(.+?)"/.exec(strFromU8(files["imsmanifest.xml"]));
  this.played = [];
  this.platform = { launch, lesson: files[launch], gradebook: new Map(), errors: [] };
});

When(/^"(.+)" opens the lesson( on another device)?$/, async function (learner, isElsewhere) {
  const { platform } = this;
  const { launch, lesson, gradebook, errors } = platform;
  await platform.tab?.close();
  await (isElsewhere ? changeDevice(this) : this.driver.start());
  const { host, context } = this.driver;
  const kept = gradebook.get(learner) ?? {
    core: { student_id: learner[0], student_name: learner },
  };
  host.files.set("runtime.js", readFileSync(RUNTIME));
  host.files.set(launch, Buffer.from(lesson));
  host.files.set("course.html", Buffer.from(platformPage({ cmi: kept }, launch)));
  const tab = await context.newPage();
  await tab.exposeFunction("keep", (cmi) => void gradebook.set(learner, cmi));
  await tab.exposeFunction("noteError", (call) => void errors.push(call));
  await tab.goto(`${host.url}course.html`);
  platform.tab = tab;
  this.driver.page = Object.assign(tab.frame("lesson"), { keyboard: tab.keyboard });
  await this.driver.page.getByRole("heading", { level: 1 }).click();
});

When("the platform has been given that guess", function () {
  const progress = () => [...this.platform.gradebook.values()].at(-1).suspend_data;
  return eventually(() => {
    const packed = Buffer.from(progress().split(".")[2], "base64");
    assert.match(String(inflateRawSync(packed)), /"letter":"z"/);
  });
});

When("I leave the lesson, which tells the platform", async function () {
  const { tab } = this.platform;
  await tab.frame("lesson").goto("about:blank");
  await eventually(async () => assert.equal(await tab.evaluate("runtime.isTerminated()"), true));
});

When("the platform stops answering", function () {
  return this.platform.tab.evaluate("window.isDown = true");
});

Then(
  /^the gradebook has "(.+)" as "(\w+)" with (?:no mark|([\d.]+), and the words "(.+)")$/,
  function (learner, status, mark, results) {
    const { core, interactions } = this.platform.gradebook.get(learner);
    assert.deepEqual([core.lesson_status, core.score.raw], [status, mark ?? ""]);
    assert.deepEqual(
      Object.values(interactions).map(({ result }) => result),
      results ? listed(results) : [],
    );
  },
);

Then("no call to the platform was in error", function () {
  assert.deepEqual(this.platform.errors, []);
});
