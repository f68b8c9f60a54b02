import { makeCode } from "@hangman/challenge";
import { expect, test } from "vitest";
import { open } from "../../testing/harness.ts";

const entries = (...texts) => texts.map((text) => ({ text, clue: null, category: null }));
const SHARED = { title: null, lang: "en", maxMisses: 6, art: null, rules: {} };
const COMMANDS = {
  homework: {
    type: "challenge",
    code: makeCode({ ...SHARED, isList: true, entries: entries("ox", "ax") }),
  },
  dare: { type: "challenge", code: makeCode({ ...SHARED, isList: false, entries: entries("ox") }) },
  "set-word": { type: "set-word", word: "ox" },
  shape: { type: "shape", typed: "2" },
  no: { type: "places", typed: "" },
  both: { type: "places", typed: "1 2" },
  rename: { type: "rename", name: "Ann" },
  win: { type: "move", typed: "=ox" },
  lose: { type: "move", typed: "!" },
};

// Each path starts at the menu. The list is "ox" alone for a round, and two words for a match.
test.each([
  ["", "menu", "retry again", true],
  ["howto", "howto", "retry again", true],
  ["exit", "goodbye", "retry again", false],
  ["start", "playing", "move advice give-up", false],
  ["start howto exit again start", "playing", "move advice give-up", false],
  ["start win", "won", "retry again", true],
  ["start lose", "lost", "retry again", true],
  ["start lose review", "review", "retry again step back", false],
  ["start lose review review back", "lost", "retry again", true],
  ["start lose again menu", "menu", "retry again", true],
  ["match", "playing", "move rename advice give-up", false],
  ["match lose", "lost", "next end rename retry again", true],
  ["match lose rename", "lost", "next end rename retry again", true],
  ["match lose howto start lose", "lost", "next rename retry again", true],
  ["match lose end", "report", "rename retry again", true],
  ["match lose end rename review back", "report", "rename retry again", true],
  ["match lose next lose next", "report", "rename retry again", true],
  ["match lose end start", "playing", "move advice give-up", false],
  ["homework", "intro", "next end rename again", false],
  ["homework end", "report", "rename again", true],
  ["homework next lose end menu homework", "report", "rename retry again", true],
  ["homework next lose end start", "playing", "move rename advice give-up", false],
  ["dare win menu dare", "won", "next rename again", true],
  ["duel", "setting", "set-word end rename again", false],
  ["duel set-word lose", "lost", "next set-word end rename again", true],
  ["duel set-word lose next", "setting", "set-word end rename again", false],
  ["duel set-word lose start end", "report", "rename again", true],
  ["guessing", "shape", "retry again", false],
  ["guessing shape", "guessing", "retry again places", false],
  ["guessing shape no", "guessing", "retry again places undo", false],
  ["guessing shape both", "guessing", "retry again undo", false],
  ["guessing shape both again", "shape", "retry again", false],
])("after '%s' the screen is %s, and offers %s", async (path, screen, offers, hasMenu) => {
  const player = open({ settings: { list: path.startsWith("match") ? "ox ax" : "ox" } });
  for (const name of path.split(" ").filter(Boolean)) {
    const { feedback } = await player.run(name, COMMANDS[name]);
    expect(["refused", "failed"]).not.toContain(feedback?.kind);
  }
  const view = player.view();
  expect([view.screen, view.offers.join(" "), view.menu.length > 0]).toEqual([
    screen,
    offers,
    hasMenu,
  ]);
});

test.each([
  [{ type: "move", typed: "a" }, "no-round"],
  [{ type: "end" }, "not-now"],
  [{ type: "length", typed: "3" }, "not-now"],
  [{ type: "back" }, undefined],
])("the menu answers %o with %s", async (command, code) => {
  const { screen, feedback } = await open().run(command.type, command);
  expect([screen, feedback?.code]).toEqual(["menu", code]);
});
