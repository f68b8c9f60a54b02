import { chmodSync, existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { expect } from "vitest";
import {
  expectEndedAndRestored,
  expectOnScreen,
  expectPrinted,
  expectRefusal,
  lines,
  test,
} from "./sandbox.ts";

const CLASS = new URL("../../packages/journal/fixtures/export-3.jsonl", import.meta.url);

/** A round, a list, a class and a setting in `home`, and all of them in `backup`. */
async function fill(box) {
  box.variables.HANGMAN_HOME = "home";
  box.write("pets.txt", "cat\ndog\n");
  await box.play("cat", "c, a, t");
  await box.output(["words", "pets.txt", "--keep", "Pets"]);
  await box.output(["import", "-"], readFileSync(CLASS, "utf8"));
  box.write("home/settings.json", '{"lang":"en","misses":9}');
  await box.output(["export", "backup"]);
}

const fileIn = (box, folder) => `${folder}/${readdirSync(box.path(folder))[0]}`;

test.for([
  "export x.jsonl",
  "words pets.txt --out x.csv",
  "words pets.txt --out x.xlsx",
  "report --out x.csv",
  "pack x.html",
  "pack x.zip --words pets.txt",
])("%s replaces another file only with --yes, and its own freely", async (command, { box }) => {
  const [args, [file]] = [command.split(" "), command.match(/x\.\w+/)];
  box.write("pets.txt", "cat\ndog\n");
  await box.output(["match", "--word", "cat"], lines("c, a, t"));
  box.write(file, "my notes");
  expectRefusal(await box.run(args, "yes\n"), `${file} holds something that would be lost`);
  expect(box.read(file)).toBe("my notes");
  await box.output([...args, "--yes"]);
  expect(box.read(file)).not.toContain("my notes");
  await box.output(args);
});

test("a terminal is asked first", async ({ box }) => {
  box.write("words.txt", "cat\n");
  for (const [answer, code, content] of [
    ["no", 2, "cat\n"],
    ["yes", 0, "hangman-export"],
  ]) {
    const pty = await box.inTerminal(["export", "words.txt"]);
    await expectOnScreen(pty, "Type yes to replace it");
    await pty.press(`${answer}\r`);
    await expectEndedAndRestored(pty, code);
    expect(box.read("words.txt")).toContain(content);
  }
});

test("a backup may grow, but loses no round, move, list, class or setting", async ({ box }) => {
  await fill(box);
  await box.play("dog", "d");
  await box.output(["export", "backup"]);
  await box.output(["resume"], lines("o"));
  await box.output(["export", "backup"]);
  const backup = box.read("backup");
  for (const more of [
    backup.replace('"id":"2', '"id":"1'),
    backup.replace('"letter":"o"', '"letter":"g"'),
    backup.replace('"text":"dog","clue":null', '"text":"elk","clue":null'),
    backup.replace("Ann Lee", "Ann Lea"),
    backup.replace('"misses":9', '"misses":9,"evil":true'),
    `${backup}a note`,
  ]) {
    box.write("other", more);
    expectRefusal(await box.run(["export", "other"]), "would be lost");
  }
  box.variables.HANGMAN_HOME = "empty";
  expectRefusal(await box.run(["export", "backup"]), "would be lost");
  expect(box.read("backup")).toBe(backup);
});

test.for([
  ["rounds", (text) => text.replace('"letter":"a"', '"letter":7')],
  ["rounds", () => "\0\0\0"],
  ["lists", (text) => text.slice(0, -9)],
  ["classes", (text) => text.replace('"seq":1,', '"seq":"1",')],
])("an import mends %s, and sets the damaged file aside", async ([name, damage], { box }) => {
  await fill(box);
  const file = fileIn(box, `home/${name}`);
  const damaged = damage(box.read(file));
  box.write(file, damaged);
  expect((await box.run(["export"])).stderr).toContain("damaged");
  const said = name === "lists" ? "Added 1 word list" : "Mended from the file";
  expectPrinted(await box.run(["import", "backup"]), said);
  expect(await box.run(["export"])).toEqual({ code: 0, stdout: box.read("backup"), stderr: "" });
  expect(box.read(fileIn(box, `home/${name}/damaged`))).toBe(damaged);
  await box.output(["erase", "--yes"]);
  expect(existsSync(box.path(`home/${name}/damaged`))).toBe(name === "lists");
});

test("a mended class keeps what came after the backup", async ({ box }) => {
  await fill(box);
  const file = fileIn(box, "home/classes");
  const named = { type: "class.named", name: "After the backup" };
  const later = JSON.stringify({ v: 1, seq: 99, at: "2030-01-01T00:00:00.000Z", event: named });
  box.write(file, `${box.read(file)}${later}\n`);
  expectPrinted(await box.run(["import", "backup"]), "Mended");
  expect(await box.output(["export"])).toContain("After the backup");
});

test("an import leaves a newer version's round alone", async ({ box }) => {
  await fill(box);
  const file = fileIn(box, "home/rounds");
  const newer = box.read(file).replaceAll('"v":1', '"v":2');
  box.write(file, newer);
  expectPrinted(await box.run(["import", "backup"]), "Kept your own copy");
  expect(box.read(file)).toBe(newer);
});

test("only their owner can read saved data, also that of an earlier release", async ({ box }) => {
  await fill(box);
  await box.output(["words", "Pets", "--out", "pets.csv"]);
  chmodSync(box.path("home/lists"), 0o755);
  chmodSync(box.path("home/settings.json"), 0o644);
  await box.output(["match", "--word", "cat"], lines("!"));
  const saved = readdirSync(box.path("home"), { recursive: true }).map((name) => `home/${name}`);
  expect(saved.length).toBeGreaterThan(8);
  const isOpen = (name) => statSync(box.path(name)).mode & 0o077;
  expect(["home", ...saved, "backup", "pets.csv"].filter(isOpen)).toEqual([]);
});
