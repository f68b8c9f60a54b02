import { mkdirSync, readFileSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { expectOnScreen, test } from "./sandbox.ts";

const FIXTURE = readFileSync(
  new URL("../fixtures/terminal-settings-1.json", import.meta.url),
  "utf8",
);
const FILE = "home/settings.json";
const ENTER = "\r";

function save(box, text) {
  mkdirSync(box.path("home"));
  box.write(FILE, text);
}

async function pressing(box, args, ...keys) {
  const pty = await box.inTerminal(args);
  for (const key of keys) await pty.press(key);
  return pty;
}

test("the first format opens whole", async ({ box }) => {
  save(box, FIXTURE);
  await expectOnScreen(
    await pressing(box, [], "o"),
    "Language Deutsch Category any Level easy Length 5 Misses allowed 9 Picture flower Show clues from the start on Picture clues off Evil host on Strict accents on Give articles on",
  );
});

test.for([
  ["a wrong value", '{"misses":99,"picture":"flower"}', "Misses allowed 6 Picture flower"],
  ["a torn end", '{"picture":"flower","misses":1', "Misses allowed 6 Picture flower"],
  [
    "a broken middle",
    '{"misses":9,"clu\0\0,"picture":"flower"}',
    "Misses allowed 9 Picture flower",
  ],
  ["no object", "null", "Misses allowed 6 Picture gallows"],
])("a file with %s loses only that", async ([, text, shown], { box }) => {
  save(box, text);
  await expectOnScreen(await pressing(box, [], "o"), shown);
});

test("a change is saved beside what was there, and the command line is not", async ({ box }) => {
  save(box, '{"misses":9,"ofLaterRelease":[1]}');
  const pty = await pressing(
    box,
    ["--misses", "2", "--evil", "--lang", "fr"],
    "o",
    "C",
    ENTER,
    "j",
    ENTER,
    "S",
    ENTER,
  );
  await expectOnScreen(pty, "Show clues from the start on");
  expect(JSON.parse(box.read(FILE))).toEqual({ misses: 9, ofLaterRelease: [1], clues: true });
});

test("English stays chosen in a German locale", async ({ box }) => {
  box.variables.LANG = "de_DE.UTF-8";
  const pty = await pressing(box, ["--ui", "en"], "l", ENTER, "E", "\x1b[H", ENTER);
  await expectOnScreen(pty, "Welcome to Hangman!");
  await expectOnScreen(await pressing(box, ["--ui", "en"], "o"), "Language English");
});

test("a word on the command line sets aside the saved words and the evil host", async ({ box }) => {
  save(box, FIXTURE);
  await expectOnScreen(await pressing(box, ["--word", "ox"], "2", "o", "x"), "You win!");
});

test("a chosen list is remembered, and its loss does not stop the game", async ({ box }) => {
  box.write("pets.txt", "cat\ndog\n");
  await expectOnScreen(await pressing(box, [], "o", ENTER, "pets.txt", ENTER), "Words pets");
  expect(JSON.parse(box.read(FILE)).list).toMatch(/.\/pets\.txt$/);
  await expectOnScreen(await box.inTerminal(), "Words from your list: pets");
  rmSync(box.path("pets.txt"));
  const pty = await box.inTerminal();
  await expectOnScreen(pty, "Your saved choice of words is set aside");
  await pty.press("2");
  await expectOnScreen(pty, "Guess:");
});

test("--no-save neither reads options nor writes them", async ({ box }) => {
  save(box, FIXTURE);
  const pty = await pressing(box, ["--no-save"], "o", "S", ENTER);
  await expectOnScreen(pty, "Misses allowed 6 Picture gallows > Show clues from the start on");
  expect(box.read(FILE)).toBe(FIXTURE);
});

test("a choice that cannot be saved still counts, and says so", async ({ box }) => {
  box.write("home", "");
  const pty = await pressing(box, [], "o", "S", ENTER);
  await expectOnScreen(pty, "This choice lasts only until you exit.");
  await expectOnScreen(pty, "Show clues from the start on");
});
