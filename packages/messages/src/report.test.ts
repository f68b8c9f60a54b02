import Papa from "papaparse";
import { expect, test } from "vitest";
import { reportGrid } from "./index.ts";
import { csvOf } from "./spreadsheet.ts";

const player = (name, points) => ({
  seat: 0,
  name,
  score: 5,
  played: 2,
  won: 1,
  misses: 7,
  helped: 0,
  points,
});

test("a spreadsheet gets names and words as text, and figures as numbers", async () => {
  const names = ["=1+1", "+49", "-x", "@Ann", 'O"Neil, Zoë', "a;=1+1", ""];
  const words = [{ text: "=cat" }, { text: "dog" }];
  const csv = await csvOf(
    reportGrid({ words, players: names.map((name) => player(name, [0, null])) }),
  );
  const [header, ...rows] = Papa.parse(csv.trimEnd(), { delimiter: "," }).data;
  expect(header).toEqual(["Name", "Score", "Played", "Won", "Misses", "Helped", "'=cat", "dog"]);
  expect(rows.map(([name]) => name)).toEqual([
    "'=1+1",
    "'+49",
    "'-x",
    "'@Ann",
    'O"Neil, Zoë',
    "a;=1+1",
    "(no name)",
  ]);
  expect(csv).toMatch(/^\uFEFF"Name"/);
  expect(csv).toContain('"a;=1+1",5,2,1,7,0,0,\r\n');
});
