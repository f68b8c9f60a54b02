import { readFileSync } from "node:fs";
import { utils, write } from "@e965/xlsx";
import fc from "fast-check";
import { strFromU8, strToU8, unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import plain from "../fixtures/expected.json";
import lessons from "../fixtures/lessons/expected.json";
import { brief } from "../testing/brief.ts";
import { cp1252, document, sheet } from "../testing/files.ts";
import { MENDS, previewList, ROLES, readList, SPLITS } from "./index.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const secrets = ({ entries }) => entries.map(({ text }) => text).sort();
const reasons = ({ skipped }) => skipped.map(({ text, reason }) => `${text}: ${reason.values.why}`);

/** The list as it is read, and as each way of its first doubt reads it. */
async function readings(content, name) {
  const list = await readList(content, name);
  const ways = list.doubts[0]?.ways ?? [];
  return [list, ...(await Promise.all(ways.map((way) => readList(content, name, way.choices))))];
}

test.each(Object.entries(lessons))("%s is right, or one press away", async (name, wanted) => {
  const all = await readings(fixture(`lessons/${name}`), name);
  expect(all.map(secrets)).toContainEqual(wanted.toSorted());
});

test.each(Object.keys(plain))("%s raises no doubt", async (name) => {
  expect((await readList(fixture(name), name)).doubts).toEqual([]);
});

test.each([
  ["doubt-signs", "cat\ncolour, color\ndog\nemu", "cat|colour|dog|emu"],
  [
    "doubt-signs",
    "cat\nred, green, blue\ndog\nemu\nfox\ngnu",
    "cat|red|green|blue|dog|emu|fox|gnu",
  ],
  ["doubt-signs", "(to) run;correr\n(to) eat;comer", "run/correr|eat/comer"],
  ["doubt-scripts", "cat\nd\u043Eg\nemu", "cat|emu"],
  ["doubt-sentence", "cat\ndog\nlearn all of these by next week\nemu", "cat|dog|emu"],
  ["doubt-unlike", "cat\ndog\nemu\nfox\nPage 1 of 1", "cat|dog|emu|fox"],
  ["doubt-unlike", "cat - chat\ndog - chien\nBirds\nhen - poule", "cat/chat|dog/chien|hen/poule"],
  ["doubt-header", "Hangman\nChess\nLudo\nSnap", "Hangman|Chess|Ludo|Snap"],
  ["doubt-skipped", "猫\tcat\n犬\tdog\n鳥\tbird\nTV\ttelly", "cat/猫|dog/犬|bird/鳥|telly/TV"],
  ["doubt-unlike", "A\nable\nant\nB\nback\nbad\nC\ncall\ncan", "able|ant|back|bad|call|can"],
  [
    "doubt-split",
    "dog perro\ncat gato\nsun sol\nsea mar\nhen gallina",
    "dog/perro|cat/gato|sun/sol|sea/mar|hen/gallina",
  ],
  [
    "doubt-split",
    "fig\na sweet fruit\ncat\nit can purr\ncar\nvehicle",
    "fig/a sweet fruit|cat/it can purr|car/vehicle",
  ],
  ["doubt-columns", "en,de,sentenceTranslation\nship,Schiff,Das Boot schwimmt.", "ship/Schiff"],
  ["doubt-pair", "river, it flows to the sea", "river/it flows to the sea"],
  ["doubt-encoding", cp1252("sch\x9An\rgut\rneu"), "schön|gut|neu"],
  ["doubt-signs", "-ing\n-ness\n-ful\n-less", "-ing|-ness|-ful|-less"],
])("%s is raised by %j, with the right way on offer", async (code, content, wanted) => {
  const [list, taken, ...others] = await readings(content);
  expect(list.doubts[0]?.code).toBe(code);
  expect(brief(taken)).toBe(brief(list));
  expect(others.map(brief)).toContain(wanted);
  for (const { doubts } of [taken, ...others])
    expect(doubts.map((each) => each.code)).not.toContain(code);
});

test.each([
  "A stitch in time saves nine.\nEasy come, easy go.\nLook before you leap.",
  "The Godfather\nJaws\n12 Angry Men\nToy Story 2\nThe Good, the Bad and the Ugly",
  "give up\nlook after\ntake off\nrun into\nput on\nget by",
  "red\nblue\nLondon\nice cream\nI\no'clock\nT-shirt\nTV",
])("%j is a plain list", async (text) => {
  const list = await readList(text);
  expect([brief(list), list.doubts]).toEqual([text.replaceAll("\n", "|"), []]);
});

test.each([
  ["Käse|schön|Haus", cp1252("K\x8Ase\rsch\x9An\rHaus")],
  ["élève|forêt|été", cp1252("\x8El\x8Fve\rfor\x90t\r\x8Et\x8E")],
  ["formulæ|index|axis", cp1252("formul\xE6\nindex\naxis")],
])(
  "%s is read in the encoding that is plainly best, with others on offer",
  async (words, bytes) => {
    const [list, taken] = await readings(bytes);
    expect([brief(list), brief(taken), list.doubts[0].code]).toEqual([
      words,
      words,
      "doubt-encoding",
    ]);
  },
);

test.each([
  ["Q: What purrs?\nA: cat\nQ: What barks?\nA: dog", "cat/What purrs?|dog/What barks?"],
  ["F: Wer miaut?\nA: Katze\n\nF: Wer bellt?\nA: Hund", "Katze/Wer miaut?|Hund/Wer bellt?"],
  ["-maison\n-école\n-jardin", "maison|école|jardin"],
])("%j is read rightly unasked", async (text, entries) => {
  expect(brief(await readList(text))).toBe(entries);
});

test("a long list is read whole, and its other ways are tried on its start", async () => {
  const word = (at) => at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);
  const rows = Array.from({ length: 9000 }, (_, at) => `b${word(at)} (old),it is long`);
  const { entries, doubts } = await readList(rows.join("\n"), "a.csv");
  expect(entries.length).toBe(9000);
  expect(doubts[0].ways[1]).toMatchObject({ choices: { odd: "trim" }, count: undefined });
  expect(doubts[0].ways[1].entries[0].text).toBe("bq");
});

test("a code page is found behind the letters that start a bitmap", async () => {
  const list = await readList(cp1252("BMW;Bayerische Wagen f\xFCr Stra\xDFen\nAudi;Vier Ringe"));
  expect([list.entries[0].clue, list.doubts]).toEqual(["Bayerische Wagen für Straßen", []]);
});

test.each([
  [
    [
      ["Word", "Clue"],
      ["said", "spoke"],
      ["knight", "rides"],
    ],
    "knight/rides",
    "said, spoke: hidden",
  ],
  [[["island"], ["said"], ["knight"]], "island|knight", "said: hidden"],
])("a hidden row of %j is listed, and does not play", async (rows, entries, skipped) => {
  const cells = { ...utils.aoa_to_sheet(rows), "!rows": [{}, { hidden: true }] };
  const list = await readList(write(utils.book_new(cells), { type: "buffer" }));
  expect(brief(list)).toBe(entries);
  expect(reasons(list)).toContain(skipped);
});

test("a row that is filtered out of an ods file does not play", async () => {
  const parts = unzipSync(
    sheet([["Word", "Clue"], [], ["said", "spoke"], ["knight", "rides"]], "ods"),
  );
  const xml = strFromU8(parts["content.xml"]).replace(
    /<table:table-row(?=(?:(?!table-row).)*said)/s,
    '$& table:visibility="filter"',
  );
  const list = await readList(zipSync({ ...parts, "content.xml": strToU8(xml) }));
  expect([brief(list), reasons(list).at(-1)]).toEqual(["knight/rides", "said, spoke: hidden"]);
});

test("a sentence that holds its word is the clue, whole", async () => {
  expect(brief(await readList("cat - The cat sat.\nfig - I eat figs."))).toBe(
    "cat/The cat sat.|fig/I eat figs.",
  );
});

test.each([
  ["🐱 cat\n🐶dog\nsun ☀️", "cat/🐱|dog/🐶|sun/☀️"],
  ["1. 👩‍🏫 teacher\n2. 🇫🇷 France", "teacher/👩‍🏫|France/🇫🇷"],
  ["🐱 cat - The cat sat.\nfig - sweet", "cat/🐱 The cat sat.|fig/sweet"],
  ["🐱\tcat\n🐶\tdog", "cat/🐱|dog/🐶"],
  ["⭐ cat\n⭐ dog", "cat|dog"],
])("in %j a picture is the clue, unless it is a bullet", async (text, entries) => {
  const list = await readList(text);
  expect([brief(list), list.skipped, list.doubts]).toEqual([entries, [], []]);
});

// "@" stands for a word that the file has nowhere else.
const CELLS = [
  "",
  "@",
  "@",
  "@ @",
  "@ (@)",
  "@, @",
  "@ - @",
  "1. @",
  "# @",
  "@:",
  "@ [@]",
  "@ @ @ @ @ @.",
  "cat",
  "cat's",
  "42",
  "Word",
  "Clue",
];
const joined = (sign) => (rows) => rows.map((row) => row.join(sign)).join("\n");
const SAVERS = [
  ...["\t", ";", ",", "|", " - ", "  "].map(joined),
  (rows) => `#separator:tab\n${joined("\t")(rows)}`,
  (rows) => JSON.stringify(rows),
  (rows) => JSON.stringify({ about: rows[0], list: rows.slice(1).map((row) => ({ ...row })) }),
  document,
  (rows) => sheet([["cat"], ...rows]),
];

test("every word of a file is in an entry or under skipped, however it is read", async () => {
  const row = fc.array(fc.constantFrom(...CELLS), { minLength: 1, maxLength: 4 });
  const choices = fc.record(
    {
      split: fc.constantFrom(...SPLITS),
      header: fc.boolean(),
      columns: fc.array(fc.constantFrom(...ROLES), { maxLength: 4 }),
      odd: fc.constantFrom(...MENDS),
    },
    { requiredKeys: [] },
  );
  const property = fc.asyncProperty(
    fc.array(row, { minLength: 1, maxLength: 7 }),
    fc.constantFrom(...SAVERS),
    fc.oneof(fc.constant({}), choices),
    async (shapes, save, chosen) => {
      const words = [];
      const fresh = () =>
        words[
          words.push(
            `qu${words.length.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit])}ox`,
          ) - 1
        ];
      const content = save(
        [...shapes, ["@"]].map((cells) => cells.map((cell) => cell.replaceAll("@", fresh))),
      );
      const { list } = await previewList({ content }, chosen);
      const shown = JSON.stringify([list.entries, list.skipped]);
      expect(words.filter((word) => !shown.includes(word))).toEqual([]);
    },
  );
  await fc.assert(property, { seed: 24, numRuns: 700 });
});
