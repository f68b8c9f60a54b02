import { readFileSync } from "node:fs";
import { utils, write } from "@e965/xlsx";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { decodeText, previewList, readCells, readList } from "./index.ts";

const pairs = ({ entries }) => entries.map(({ text, clue }) => [text, clue]);
const SEA = [
  ["Word", "Clue"],
  ["méduse", "it stings"],
  ["кит", "whale"],
];

function workbook(bookType, sheets) {
  const book = utils.book_new();
  for (const [name, rows] of Object.entries(sheets))
    utils.book_append_sheet(book, Array.isArray(rows) ? utils.aoa_to_sheet(rows) : rows, name);
  return write(book, { type: "buffer", bookType });
}

const paragraph = (text, style = "") =>
  `<w:p><w:pPr>${style}</w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;
const docx = (...body) =>
  zipSync({
    "word/document.xml": Buffer.from(`<w:document><w:body>${body.join("")}</w:body></w:document>`),
  });

test.each(["xlsx", "ods", "xls"])("a spreadsheet is read from %s", async (type) => {
  expect(pairs(await readList(workbook(type, { Sea: SEA })))).toEqual(SEA.slice(1));
});

test("a hidden row of an xls file does not play", async () => {
  const list = await readList(readFileSync(new URL("../fixtures/hidden-row.xls", import.meta.url)));
  expect(pairs(list)).toEqual([
    ["knight", "rides"],
    ["island", "in the sea"],
  ]);
  expect(list.skipped.at(-1)).toMatchObject({
    text: "said, spoke",
    reason: { values: { why: "hidden" } },
  });
});

test("a second sheet with a header raises a doubt, and can be chosen", async () => {
  const bytes = workbook("xlsx", {
    Sea: SEA,
    Sky: [
      ["Word", "Clue"],
      ["owl", "hoots"],
    ],
  });
  expect((await readList(bytes)).doubts).toMatchObject([
    { code: "doubt-sheet", ways: [{ choices: { sheet: "Sea" } }, { choices: { sheet: "Sky" } }] },
  ]);
  expect(await readList(bytes, "", { sheet: "sky" })).toMatchObject({
    entries: [{ text: "owl" }],
    doubts: [],
  });
  await expect(readList(bytes, "", { sheet: "Land" })).rejects.toThrow("list-no-such-sheet");
});

test("a Word document is read from its paragraphs", async () => {
  const item = (text) => paragraph(text, "<w:numPr/>");
  const list = await readList(
    docx(
      paragraph("Space", '<w:pStyle w:val="Heading1"/>'),
      paragraph("Learn these at home."),
      item("orbit – a path"),
      item("comet"),
    ),
  );
  expect([list.title, pairs(list)]).toEqual([
    "Space",
    [
      ["orbit", "a path"],
      ["comet", null],
    ],
  ]);
});

test("a Word document is read from its table, among prose", async () => {
  const rows = SEA.map(
    (row) => `<w:tr>${row.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("")}</w:tr>`,
  );
  const list = await readList(
    docx(paragraph("The sea"), `<w:tbl>${rows.join("")}</w:tbl>`, paragraph("Good luck")),
  );
  expect([list.title, pairs(list)]).toEqual(["The sea", SEA.slice(1)]);
});

test.each([
  ["FORBIDDENWORD !", "A", "A!"],
  ["FLAG long\nFORBIDDENWORD Ab", "xAbx", "xxAb"],
  ["FLAG num\nFORBIDDENWORD 7", "17,70", "1,7"],
  ["FORBIDDENWORD !\nAF 2\nAF A\nAF A!", "1", "2"],
])(
  "Hunspell's affix file gives the encoding, and forbids a word by %j",
  async (rules, good, bad) => {
    const content = Buffer.from(`2\n\xB3\xB1ka/${good}\nlonka/${bad}\n`, "latin1");
    const { list } = await previewList({
      content,
      name: "pl.dic",
      affixes: Buffer.from(`SET ISO8859-2\n${rules}\n`),
    });
    expect(pairs(list)).toEqual([["łąka", null]]);
    expect(list.skipped.at(-1)).toMatchObject({
      text: "lonka",
      reason: { values: { why: "forbidden" } },
    });
  },
);

test("UTF-8 is noticed far down a file, and a named encoding is obeyed", async () => {
  expect(await decodeText(Buffer.from(`${"cat\n".repeat(90_000)}café`))).toMatch(/café$/);
  expect(await decodeText(Uint8Array.of(0xcb, 0xcf, 0xd4), { encoding: "KOI8-R" })).toBe("кот");
  await expect(decodeText(Uint8Array.of(1), { encoding: "morse" })).rejects.toThrow(
    "list-unknown-encoding",
  );
});

test("an old code page that shows only far down a file is noticed", async () => {
  const bytes = Buffer.from(`${"cat\n".repeat(90_000)}caf\xE9\n`, "latin1");

  expect((await readList(bytes)).entries.at(-1).text).toBe("café");
});

test.each(["BMW\nŠkoda\nCitroën", "OTTO\nZoë"])(
  "%j is text, not a picture or a font",
  async (text) => {
    expect(await decodeText(Buffer.from(text))).toBe(text);
  },
);

test("a tick overrules a title, and leaves an entry out", async () => {
  const { entries } = await readList("Pets:\ncat\ndog", "", { ticks: { 0: true, 1: false } });
  expect(entries.map(({ text }) => text)).toEqual(["Pets:", "dog"]);
});

test.each([
  ["a.xlsx", workbook("xlsx", { A: [["Zoë", "x;y"]], B: [["Bo", "z"]] })],
  ["a.csv", Buffer.from('Zo\xEB;"x;y"\r\nBo;z\r\n', "latin1")],
])("the cells of %s are given as they are", async (name, bytes) => {
  expect(await readCells(bytes, name)).toEqual([
    ["Zoë", "x;y"],
    ["Bo", "z"],
  ]);
});

test("the notes on a second sheet stay out of the first one's cells", async () => {
  const bytes = workbook("xlsx", { Class: [["Zoë"], ["Bo"]], Notes: [["Exported on Monday"]] });
  expect(await readCells(bytes, "a.xlsx", "first")).toEqual([["Zoë"], ["Bo"]]);
});
