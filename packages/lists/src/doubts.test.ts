// Model-written lists that can be read in two ways.
import { expect, test } from "vitest";
import { brief } from "../testing/brief.ts";
import { document, sheet } from "../testing/files.ts";
import { readList } from "./index.ts";

test.each([
  [
    "Google Forms answers",
    "Form Responses 1.csv",
    "Timestamp,Your name,Your word,A hint for your word\n9/12/2025 10:01:22,Mia,penguin,It cannot fly\n9/12/2025 10:02:05,Omar,volcano,It erupts\n9/12/2025 10:02:41,Lily,library,Full of books\n",
    "penguin/It cannot fly|volcano/It erupts|library/Full of books",
    "doubt-columns",
    1,
  ],
  [
    "a sheet that starts at C4",
    "science.xlsx",
    sheet([
      [],
      ["", "", "Year 7 Cells"],
      [],
      ["", "", "Key term", "What it means"],
      ["", "", "nucleus", "controls the cell"],
      ["", "", "membrane", "lets things in and out"],
      ["", "", "vacuole", "stores sap"],
    ]),
    "nucleus/controls the cell|membrane/lets things in and out|vacuole/stores sap",
    "doubt-columns",
    1,
  ],
  [
    "a term's weeks in columns",
    "term.ods",
    sheet(
      [
        ["Week 1", "Week 2", "Week 3"],
        ["rain", "boat", "night"],
        ["train", "coat", "light"],
        ["snail", "road", "bright"],
      ],
      "ods",
    ),
    "rain@Week 1|boat@Week 2|night@Week 3|train@Week 1|coat@Week 2|light@Week 3|snail@Week 1|road@Week 2|bright@Week 3",
    "doubt-header",
    0,
  ],
  [
    "a Word table of bingo words",
    "bingo.docx",
    document([
      "Sight Word Bingo",
      ["said", "have", "like"],
      ["some", "come", "were"],
      ["there", "little", "what"],
    ]),
    "said|have|like|some|come|were|there|little|what",
    "doubt-columns",
    0,
  ],
  [
    "a few words on one line",
    "pets.txt",
    "cat dog bird fish horse\n",
    "cat|dog|bird|fish|horse",
    "doubt-split",
    1,
  ],
  [
    "Czech words with tight dashes",
    "slovicka.txt",
    "dog-pes\ncat-kočka\nhorse-kůň\nrabbit-králík\nmouse-myš\n",
    "dog/pes|cat/kočka|horse/kůň|rabbit/králík|mouse/myš",
    "doubt-split",
    1,
  ],
])("%s: doubted, and one of the ways is right", async (_, name, content, entries, code, way) => {
  const read = (choices) => readList(Buffer.from(content), name, choices);
  const doubt = (await read()).doubts.find((each) => each.code === code);
  expect(brief(await read(doubt.ways[way].choices))).toBe(entries);
});
