import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../drivers/program.ts";
import { expectOnScreen, expectRefusal, lines, test } from "./sandbox.ts";

const ENGLISH = join(ROOT, "packages/messages/catalogues/en");
const CATALOGUES = "package/apps/cli/dist/catalogues";

/** Every Latin letter of a message's text becomes ж. Ids, variables and variants' keys stay. */
function disguised(fluent) {
  const kept = /^#.*|^[\w-]+ =|\{[^{}\n]*(?:\}|->$)|^ *\*?\[[\w-]+\]/gm;
  return fluent.replace(new RegExp(`(${kept.source})|[a-z]`, "gim"), (_, syntax) => syntax ?? "ж");
}

/** With Russian words and names, whatever Latin word is left has bypassed the catalogue. */
async function inPseudoLanguage(box) {
  await box.output(["--version"]);
  for (const part of ["bin", "apps/cli/dist"]) {
    cpSync(join(ROOT, part), box.path("package", part), { recursive: true });
  }
  box.hangman = box.path("package/bin/hangman");
  for (const file of readdirSync(box.path(CATALOGUES, "en"))) {
    const english = readFileSync(join(ENGLISH, file), "utf8");
    box.write(`${CATALOGUES}/ru/${file}`, disguised(english));
  }
  box.write("звери.txt", "кот\tмурлычет\nкит\tплавает\n");
  return ["--ui", "ru"];
}

// Ids, and the names of keys.
const NO_TEXT = /[a-z-]*\d[\w-]*|\b(Esc|Enter|Tab|Space|End)\b/g;
const latinIn = (printed) => printed.replace(NO_TEXT, "").match(/[a-z]{3,}/gi) ?? [];

test("no text of line mode bypasses the catalogue", async ({ box }) => {
  const ui = await inPseudoLanguage(box);
  const list = ["--lang", "ru", "--words", "звери.txt"];
  for (const [args, typed] of [
    [list, "1, 9, 2, к, к, я, 12, ?, ?, =пёс, !, 3"],
    [[...list, "--style", "mystery"], "к, к, я, !"],
    [[...list, "--style", "detailed"], "к, я, !"],
    [["match", ...list, "--players", "Аня,Боря", "--seconds", "999"], "к, !, я, , =кот, =кит"],
    [["duel", "--lang", "ru"], "кот, я, =кот, "],
    [["guess", ...list], "3, 9, 1, 2, 3"],
    [["daily", "--edition", "ru"], "о, !, 3"],
    [["review"], ""],
    [["report"], ""],
    [["stats"], ""],
    [["words", ...list], ""],
    [["solve", "к_т", ...list], ""],
    [["erase"], "нет"],
  ]) {
    const { code, stdout, stderr } = await box.run([...args, ...ui], lines(typed));
    expect({ args, code, latin: latinIn(stdout + stderr) }).toEqual({ args, code: 0, latin: [] });
    expect(stdout + stderr).toContain("жж");
  }
});

test("no text of the full screen bypasses the catalogue", async ({ box }) => {
  const ui = await inPseudoLanguage(box);
  const pty = await box.inTerminal([...ui, "--lang", "ru", "--words", "звери.txt"]);
  await expectOnScreen(pty, "жж");
  for (const key of "1 2 к я ? ! Tab Esc Esc s Esc h Esc m Esc v Esc c Esc g Esc o".split(" ")) {
    const before = await pty.text();
    await pty.press({ Esc: "\u001b", Tab: "\t" }[key] ?? key);
    await expect.poll(() => pty.text(), { timeout: 20_000, message: key }).not.toBe(before);
    expect({ key, latin: latinIn(await pty.text()) }).toEqual({ key, latin: [] });
  }
});

test("line mode is English whatever the locale, until it is told otherwise", async ({ box }) => {
  box.variables.LANG = "de_DE.UTF-8";
  expect(await box.output([], lines("3"))).toContain("Welcome");
  expect(await box.output(["--ui", "de"], lines("3"))).toContain("Willkommen");
  expectRefusal(await box.run(["--ui", "tlh"]), "en, de, es, fr, it, nl, pl, pt, ru");
});

test.for(["sí", "Si", "yes"])("in Spanish, %s is a yes", async (typed, { box }) => {
  await box.play("cat", "=cat");
  await box.output(["erase", "--ui", "es"], lines(typed));
  expect(await box.json("history")).toEqual([]);
});
