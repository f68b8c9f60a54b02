import { readFileSync } from "node:fs";
import { readCells } from "@hangman/lists";
import { xlsxOf } from "@hangman/messages/spreadsheet";
import { expect } from "vitest";
import { resultCode } from "../../packages/classroom/testing/codes.ts";
import { expectPrinted, expectRefusal, test } from "./sandbox.ts";

const EXPORT = new URL("../../packages/journal/fixtures/export-3.jsonl", import.meta.url);

async function term(box) {
  const ann = resultCode("ann", { title: "Week 1", loses: ["dog"] });
  box.write(
    "ann.eml",
    `From: Ann <a@example.org>\nContent-Transfer-Encoding: base64\n\n${btoa(ann)}\n`,
  );
  const rows = [
    ["Time", "Result"],
    [1, resultCode("ZOE", { title: "Week/2", words: ["dog", "ox"], loses: ["dog", "ox"] })],
    [2, resultCode("=1+1", { title: "Week/2", words: ["dog", "ox"], stopsAfter: 1 })],
  ];
  box.write("form.xlsx", await xlsxOf([{ name: "Answers", rows }]));
  box.write("class.csv", "Name;Group\nAnn;Red\nZoë;Red\n");
  return ["report", "ann.eml", "form.xlsx", "--roster", "class.csv"];
}

const cellsOf = (box, file) => readCells(readFileSync(box.path(file)), file);

test("a report has every assignment, who is missing and what to teach again", async ({ box }) => {
  const args = await term(box);
  expect(await box.json(...args)).toMatchObject({
    title: "Week/2",
    assignments: [
      { title: "Week 1", players: [{ name: "Ann", won: 1 }], missing: ["Zoë"] },
      {
        title: "Week/2",
        players: [{ name: "=1+1", played: 1, total: 2 }, { name: "Zoë" }],
        missing: ["Ann"],
      },
    ],
    reteach: [
      { text: "dog", missedBy: ["Ann", "Zoë"] },
      { text: "ox", missedBy: ["Zoë"] },
    ],
    remarks: [{ code: "result-unlisted" }],
  });
  expectPrinted(await box.run(args), "Week 1", "Missing: Zoë", "1 of 2", "dog Ann, Zoë ox Zoë");
});

test("--out writes a report by its ending, and never over what it reads", async ({ box }) => {
  const args = await term(box);
  await box.output([...args, "--out", "term.XLSX"]);
  expect(await cellsOf(box, "term.XLSX")).toContainEqual(["=1+1", "missing", "1/2, 1 of 2 played"]);
  await box.output([...args, "--out", "term.csv"]);
  expect(box.read("term.csv")).toContain(
    '"Helped","Homework","dog","cat","ox"\r\n"Ann",6,2,1,0,0,"Week 1",0,6,\r\n',
  );
  expectRefusal(await box.run([...args, "--out", "term.pdf"]), ".xlsx or .csv");
  expectRefusal(await box.run([...args, "--out", "./form.xlsx"]), "which is being read");
});

test("a long list comes back from xlsx as it was", async ({ box }) => {
  await box.output(["words", "--out", "bank.xlsx"]);
  expect((await box.json("words", "bank.xlsx")).entries).toEqual((await box.json("words")).entries);
});

test("an export of version 3 is carried whole, until it is erased", async ({ box }) => {
  const exported = readFileSync(EXPORT, "utf8");
  expectPrinted(await box.run(["import", "-"], exported), "Classes imported: 1.");
  expect(await box.output(["export"])).toBe(exported);
  await box.output(["erase"], "no\n");
  expectPrinted(await box.run(["erase"], "yes\n"), "Erased your imported classes (1).");
  expect(await box.output(["export"])).not.toContain("class");
});
