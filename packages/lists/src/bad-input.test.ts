import { readdirSync, readFileSync } from "node:fs";
import { cleanText, InputError, whyUnplayable } from "@hangman/engine";
import fc from "fast-check";
import { unzipSync, zipSync } from "fflate";
import { expect, test } from "vitest";
import { say } from "../../messages/src/index.ts";
import { MAX_LIST_BYTES, MENDS, ROLES, readList, SPLITS } from "./index.ts";

const folder = new URL("../fixtures/", import.meta.url);
const fixture = (name) => readFileSync(new URL(name, folder));
const workbook = fixture("workbook.xlsx");
const bomb = zipSync({ "xl/workbook.xml": new Uint8Array(MAX_LIST_BYTES + 1) }, { level: 1 });

const repeatedCells = zipSync({
  "content.xml":
    Buffer.from(`<office:spreadsheet><table:table-row table:number-rows-repeated="1000000">
    <table:table-cell table:number-columns-repeated="1000"><text:p>cat</text:p></table:table-cell>
    </table:table-row></office:spreadsheet>`),
});

function claimingToBeSmall(zip) {
  const forged = Buffer.from(zip);
  forged.writeUInt32LE(10, 22);
  forged.writeUInt32LE(10, forged.lastIndexOf("PK\x01\x02") + 24);
  return forged;
}

test.each([
  ["The file is empty.", ""],
  ["The file is empty.", "\uFEFF \r\n"],
  ['The list has no usable entry: "42" has no letter.', "Words:\n42\n"],
  ['The list has no usable entry: "Word, Clue" is a heading.', "Word,Clue\n"],
  ["is longer than 200 characters", "ab".repeat(1_000_000)],
  ["is binary", Uint8Array.from({ length: 256 }, (_, byte) => byte)],
  ["holds a NUL byte", "cat\ndog\0\n"],
  ["is a PDF", "%PDF-1.7\nstream"],
  ["is rich text", "{\\rtf1\\ansi cat}"],
  ["is a web page", "<!DOCTYPE html><p>cat"],
  ["is JSON that is damaged", '[{"word": "cat"}, {"wo'],
  ["more than 1100000 lines or cells", "a,b\n".repeat(700_000)],
  ["more than 1100000 lines or cells", repeatedCells],
  ["Office file", Buffer.from("d0cf11e0a1b11ae1", "hex")],
  ["is XML, but not KVTML", '<?xml version="1.0"?><svg/>'],
  ["cut short at line 2: unclosed tag", "<kvtml>\n<e><o>cat"],
  ["nested too deeply", "<kvtml>".repeat(1000)],
  ["other than xlsx", zipSync({ "ppt/presentation.xml": Buffer.from("<a/>") })],
  ["damaged or cut short", workbook.subarray(0, 2000)],
  ["is larger than 12 MB.", new Uint8Array(MAX_LIST_BYTES + 1)],
  ["is larger than 12 MB when unpacked", bomb],
  ["is larger than 12 MB when unpacked", claimingToBeSmall(bomb)],
])("a file is refused, saying: %s", async (message, content) => {
  const error = await readList(Buffer.from(content)).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(say(error.notice)).toContain(message);
});

const damaged = (original) =>
  fc.array(fc.tuple(fc.nat(original.length - 1), fc.nat(255)), { maxLength: 4 }).map((changes) => {
    const bytes = Uint8Array.from(original);
    for (const [at, byte] of changes) bytes[at] = byte;
    return bytes;
  });
const parts = unzipSync(workbook);
const SIGNS = [
  ...',;|:\t\n\n"/ \x1b\u202e\u0301é',
  "word",
  "clue",
  " - ",
  "1.",
  "'s",
  "#html:true",
  "<b>",
  "&#27;",
];

test.each([
  ["bytes", fc.uint8Array({ maxLength: 200 })],
  [
    "signs",
    fc
      .array(fc.constantFrom(...SIGNS), { size: "medium" })
      .map((signs) => Buffer.from(signs.join(""))),
  ],
  [
    "damage to a sample",
    fc.oneof(
      ...readdirSync(folder, { recursive: true })
        .filter((name) => name.includes("."))
        .map(fixture)
        .map(damaged),
    ),
  ],
  [
    "damage inside a workbook",
    fc
      .constantFrom(...Object.keys(parts).filter((path) => /sheet3|book\.xml|Strings/.test(path)))
      .chain((path) =>
        damaged(parts[path]).map((part) => zipSync({ ...parts, [path]: part }, { level: 0 })),
      ),
  ],
])(
  "arbitrary %s, read in any way, give a clean, playable list or a one-line InputError",
  async (_, files) => {
    const names = fc.constantFrom(undefined, "a.csv", "a.dic");
    const choices = fc.oneof(
      fc.constant({}),
      fc.record(
        {
          split: fc.constantFrom(...SPLITS),
          header: fc.boolean(),
          odd: fc.constantFrom(...MENDS),
          columns: fc.array(fc.constantFrom(...ROLES), { maxLength: 5 }),
          ticks: fc.dictionary(fc.nat(9).map(String), fc.boolean()),
          lang: fc.constantFrom("pl", "el", "tr", "lt"),
        },
        { requiredKeys: [] },
      ),
    );
    const property = fc.asyncProperty(files, names, choices, async (bytes, name, chosen) => {
      const result = await readList(bytes, name, chosen).catch((error) => error);
      if (result instanceof Error) {
        expect(result).toBeInstanceOf(InputError);
        expect(say(result.notice)).toMatch(/^\P{Cc}{10,200}$/u);
        return;
      }
      const { title, entries, skipped, doubts } = result;
      for (const doubt of doubts) expect(say(doubt)).toMatch(/^\P{Cc}+$/u);
      const reasons = skipped.flatMap(({ text, reason }) => [text, say(reason)]);
      const texts = [title, ...entries.flatMap(Object.values), ...reasons];
      for (const text of texts) if (text !== null) expect(text).toBe(cleanText(text) || null);
      expect(entries.filter(({ text }) => whyUnplayable(text))).toEqual([]);
      expect(new Set(entries.map(({ text }) => text.toLowerCase())).size).toBe(entries.length);
      expect(entries).not.toEqual([]);
    });
    await fc.assert(property, { seed: 4, numRuns: 400 });
  },
);
