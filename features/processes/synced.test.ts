import { copyFileSync, readdirSync, renameSync } from "node:fs";
import { expect } from "vitest";
import { expectPrinted, lines, test } from "./sandbox.ts";

const COPIES = [
  "ID-macbook.jsonl",
  "ID-DESKTOP-4F2K.jsonl",
  "ID (conflicted copy).jsonl",
  "ID (Ann's conflicted copy 2026-12-25).jsonl",
  "ID.sync-conflict-20261225-101500-ABCDEFG.jsonl",
  "ID 2.jsonl",
  "ID.jsonl.conflict1",
];

/** The only log in a folder, and where a sync tool would put a copy of it. */
function logIn(box, folder, form = COPIES[0]) {
  const [name] = readdirSync(box.path("home", folder));
  const id = name.replace(".jsonl", "");
  return { id, own: `home/${folder}/${name}`, copy: `home/${folder}/${form.replace("ID", id)}` };
}

test("copies of a round and of a match count once, and are erased", async ({ box }) => {
  await box.play("cat", "=cat");
  await box.output(["match", "--word", "dog"], lines("!"));
  for (const folder of ["rounds", "matches"]) {
    for (const { own, copy } of COPIES.map((form) => logIn(box, folder, form))) {
      copyFileSync(box.path(own), box.path(copy));
    }
    box.write(`home/${folder}/notes.txt`, "Mine");
  }
  expect(await box.json("stats")).toMatchObject({ played: 2, won: 1, lost: 1 });
  expect(JSON.parse((await box.output(["export"])).split("\n")[0]).rounds).toBe(2);
  await box.output(["erase", "--yes"]);
  const left = ["rounds", "matches"].map((folder) => readdirSync(box.path("home", folder)));
  expect(left).toEqual([["notes.txt"], ["notes.txt"]]);
});

test.for(COPIES)("%s stands in for a missing original", async (form, { box }) => {
  await box.play("cat", "a");
  const { id, own, copy } = logIn(box, "rounds", form);
  renameSync(box.path(own), box.path(copy));
  expectPrinted(await box.run(["resume"], lines("c, t")), "You win!");
  expect(await box.json("history")).toMatchObject([{ id, guesses: ["a", "c", "t"] }]);
});

test.for([
  ["a copy that got further is the round", "z", "c, q", ["a", "c", "q"]],
  ["a copy that is behind changes nothing", "z, y", "c", ["a", "z", "y"]],
  ["a finished copy beats a longer unfinished original", "z, y, x", "c, t", ["a", "c", "t"]],
  ["the original's result stands against a copy's", "!", "c, t", ["a"]],
])("%s", async ([, here, there, guesses], { box }) => {
  await box.play("cat", "a");
  const { own, copy } = logIn(box, "rounds");
  const shared = box.read(own);
  await box.output(["resume"], lines(there));
  const theirs = box.read(own);
  box.write(own, shared);
  await box.output(["resume"], lines(here));
  box.write(copy, theirs);
  expect(await box.json("history")).toMatchObject([{ guesses }]);
});

test("a loss from a wrong clock is not the newest round for good", async ({ box }) => {
  await box.play("cat", "!");
  const { own } = logIn(box, "rounds");
  box.write(own, box.read(own).replace(/"at":"\d{4}/g, '"at":"2999'));
  await box.play("dog", "=dog");
  await box.play("emu", "=emu");
  expect(await box.json("stats")).toMatchObject({ lost: 1, streak: 2, bestStreak: 2 });
  expectPrinted(await box.run(["review"], "\n\n"), "The word was: emu");
  expectPrinted(await box.run(["--practice"], lines("2, =cat")), "You win!");
  const { stdout, stderr } = await box.run(["--practice"], lines("2"));
  expect(stdout + stderr).toContain("Nothing to practise now.");
});

test("a round from a wrong clock is not the one to resume for good", async ({ box }) => {
  await box.play("cat", "a");
  const { own } = logIn(box, "rounds");
  box.write(own, box.read(own).replace(/"at":"\d{4}/g, '"at":"2999'));
  await box.play("dog", "o");
  expectPrinted(await box.run(["resume"]), "_o_");
});

const MARKS = /[\u061C\u200E\u200F\u202A-\u202E\u2066-\u2069]/;

test.for(["rounds", "matches"])(
  "direction marks in %s never reach the screen",
  async (folder, { box }) => {
    box.write("list.txt", "cat\tIt purrs\n");
    const start = folder === "rounds" ? [[], lines("2, a")] : [["match"], lines("a")];
    await box.output([...start[0], "--words", "list.txt"], start[1]);
    const { own } = logIn(box, folder);
    const marked = (text) =>
      text.replaceAll("cat", "\u202Ec\u200Fat").replaceAll("purrs", "\u2067purrs");
    box.write("marked", marked(await box.output(["export"])));
    box.write(own, marked(box.read(own)));
    for (const isImported of [false, true]) {
      if (isImported) {
        await box.output(["erase", "--yes"]);
        await box.output(["import", "marked"]);
      }
      const played = await box.output(["resume"], lines("?, c, t"));
      const shown =
        played + (await box.output(["history"])) + (await box.output(["review"], "\n\n\n\n"));
      expect(shown).toContain("It purrs");
      expect(shown).not.toMatch(MARKS);
      expect(await box.json("history")).toMatchObject([{ word: "cat", outcome: "won" }]);
    }
  },
);

test("a Persian non-joiner is part of a saved word", async ({ box }) => {
  const word = "می\u200Cروم";
  await box.output(["--lang", "fa", "--word", word], lines("2, !"));
  expect(await box.json("history")).toMatchObject([{ word }]);
});

test("practice with nothing due yet is news, and no error", async ({ box }) => {
  await box.play("cat", "!");
  await box.run(["--practice"], lines("2, =cat"));
  const { code, stdout } = await box.run(["--practice", "--json"]);
  expect([code, JSON.parse(stdout).notice.code]).toEqual([0, "nothing-due"]);
});
