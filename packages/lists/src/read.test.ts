import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { say } from "../../messages/src/index.ts";
import expected from "../fixtures/expected.json";
import { readList } from "./index.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const worded = ({ text, reason }) => ({ text, reason: say(reason) });
const read = (text, name) => readList(Buffer.from(text), name);
const pairs = ({ entries }) => entries.map(({ text, clue }) => [text, clue]);
/** Entries as "word/clue/category | word". */
const brief = ({ entries }) =>
  entries.map((entry) => Object.values(entry).filter(Boolean).join("/")).join(" | ");
const reads = (name) => async (_, text, entries) =>
  expect(brief(await read(text, name))).toBe(entries);

test.each(Object.entries(expected))(
  "%s is read, with its name or without",
  async (name, entries) => {
    expect(pairs(await readList(fixture(name), name))).toEqual(entries);
    expect(pairs(await readList(fixture(name)))).toEqual(entries);
  },
);

describe("plain text", () => {
  test.each([
    [
      "numbers",
      "1.cat\n(2) dog\n3 - emu\n4:\tfox\n5.\tgnu\n1.2. hen\nb) owl",
      "cat | dog | emu | fox | gnu | hen | owl",
    ],
    ["bullets", "-cat\n* dog\n•\temu\n\uF0B7 fox\n- [x] gnu", "cat | dog | emu | fox | gnu"],
    ["bare numbers that count", "1 cat\n2 dog\n3 emu", "cat | dog | emu"],
    ["letters that count", "a. cat\nb. dog", "cat | dog"],
    [
      "words that start like counters",
      "101 Dalmatians\nE. coli\n3.5 inch\n24-hour",
      "101 Dalmatians | E. coli | 3.5 inch | 24-hour",
    ],
    [
      "clues",
      "1. cat: a pet - small\ndog = barks\nemu=bird\nfox—sly\ngnu -",
      "cat/a pet - small | dog/barks | emu/bird | fox/sly | gnu",
    ],
    [
      "signs that are not clues",
      "the 10:30 train\nE=mc2\nx-ray",
      "the 10:30 train | E=mc2 | x-ray",
    ],
    ["a few tabs", "cat\n\tdog\t\nemu\ta bird: big\nfox", "cat | dog | emu/a bird: big | fox"],
    [
      "commas in every phrase",
      "easy come, easy go\nwaste not, want not",
      "easy come, easy go | waste not, want not",
    ],
    [
      "semicolons in every clue",
      "cat - pet; small\ndog - pet; loud",
      "cat/pet; small | dog/pet; loud",
    ],
    ["one line without spaces", "cat,dog,emu,\n", "cat | dog | emu"],
    ["one line of semicolons", "cat; dog", "cat | dog"],
    ["one line of tabs", "cat\tdog\temu", "cat | dog | emu"],
    ["one line with a label", "Pets: cat, dog, emu", "cat | dog | emu"],
    ["one line under a heading", "Pets:\ncat, dog", "cat | dog"],
    ["one line with a clue", "cat - small, furry, soft", "cat/small, furry, soft"],
    ["one line with several clues", "cat = chat, dog = chien", "cat/chat | dog/chien"],
    ["the word 'word'", "word\nterm", "word | term"],
    ["old line ends", "cat\rdog\u2028emu", "cat | dog | emu"],
    ["a Markdown fence", "```text\ncat\ndog\n```\n", "cat | dog"],
    [
      "markup",
      "<b>cat</b>\n**dog**\n{red-fg}emu - &amp;",
      "<b>cat</b> | **dog** | {red-fg}emu/&amp;",
    ],
    ["invisible characters", "c\u200bat\u00a0nap\n\x1b[1mdog\x07", "cat nap | dog"],
    ["a year on top", "2024\nand/or\ncat", "and/or | cat"],
  ])("with %s", reads("list.txt"));

  test("says why each line was skipped", async () => {
    const long = "x".repeat(201);
    const lines = [
      "# Pets",
      "dog’s",
      "DOG",
      "dog",
      "Kız",
      "İz",
      "iz",
      "42\x1b",
      long,
      "你好",
      "caf\uFFFD",
    ];
    const list = await read(lines.join("\n"));
    expect(list.title).toBe("Pets");
    expect(brief(list)).toBe("DOG | Kız | İz");
    expect(list.skipped.map(({ text, reason }) => `${text} ${say(reason)}`)).toEqual([
      "# Pets is a heading",
      "dog is a duplicate",
      "iz is a duplicate",
      "42 has no letter",
      `${"x".repeat(80)}… is longer than 200 characters`,
      "你好 is in a wide script, which has no small alphabet to guess from",
      "caf\uFFFD has a character that was lost in saving",
      "dog’s is the possessive of another entry",
    ]);
  });

  test("keeps a word of 200 characters, and shortens a very long clue", async () => {
    const word = "é".repeat(200);
    const list = await read(`${word.normalize("NFD")} - ${"y".repeat(600)}`);
    expect(pairs(list)).toEqual([[word, `${"y".repeat(500)}…`]]);
  });

  test("has no title when it has several headings", async () => {
    expect((await readList(fixture("numbered.txt"))).title).toBeNull();
  });

  test.each([
    ["UTF-16 BE", Buffer.from("\uFEFFcœur’€", "utf16le").swap16()],
    ["Windows-1252", Buffer.from("c\x9Cur\x92\x80", "latin1")],
  ])("in %s", async (_, bytes) => expect(brief(await readList(bytes))).toBe("cœur’€"));
});

describe("a table", () => {
  test.each([
    ["no header", "cat, a pet\ndog", "cat/a pet | dog"],
    ["one row", "cat,a pet", "cat/a pet"],
    ["one row of words", "cat,dog,emu", "cat | dog | emu"],
    ["one column", 'Week 3 list\nWords\n"ready, go"\nterm', "ready, go | term"],
    ["one column with clues", "cat - a pet\n2. dog", "cat/a pet | dog"],
    ["a margin and numbers", ",1,cat,,a pet\n,2,dog,,7", "cat/a pet | dog/7"],
    ["pipes", "| Hint | Answer |\n|---|---|\n| a pet | cat |", "cat/a pet"],
    [
      "commas in semicolon cells",
      "cat;small, soft, furry\nready, go;start",
      "cat/small, soft, furry | ready, go/start",
    ],
    [
      "semicolons in comma cells",
      "cat,small; soft\ndog,big; loud",
      "cat/small; soft | dog/big; loud",
    ],
    ["Excel's hint", "sep=;\ncat,nap;sleep", "cat,nap/sleep"],
    [
      "longer names",
      "No.,Topic,Clue (optional),Spelling Word:\n1,pets,purrs,cat",
      "cat/purrs/pets",
    ],
    ["French names", "Définition;Mot\nil bat;cœur", "cœur/il bat"],
    ["an unknown name for words", "Animal,Clue\ncat,purrs", "cat/purrs"],
    ["an unknown other column", "Word,Page\ncat,12", "cat"],
    [
      "entries that look like names",
      "term,part of a year\nanswer,reply",
      "term/part of a year | answer/reply",
    ],
    ["a wide title", "Class:,4B\nword,clue\ncat,purrs", "cat/purrs"],
    ["a title and no header", "My pets\n\ncat,purrs\ndog,barks", "cat/purrs | dog/barks"],
    [
      "no clue in its first row",
      "ice cream\ncat,purrs\ndog,barks",
      "ice cream | cat/purrs | dog/barks",
    ],
    [
      "a repeated header",
      "word,clue\ncat,purrs\nMore:\nword,clue\ndog,barks",
      "cat/purrs | dog/barks",
    ],
    ["a line end in a cell", 'cat, "small,\r\nsoft"\ndog,barks', "cat/small, soft | dog/barks"],
    [
      "a quote left open",
      'cat,"purrs\ndog,"big, loud"\nemu,runs',
      'cat/"purrs | dog/big, loud | emu/runs',
    ],
  ])("with %s", reads("list.CSV"));

  test.each([
    ["commas", "cat,a pet\ndog,barks", "cat/a pet | dog/barks"],
    ["a spaced header", "word, clue\ncat, a pet", "cat/a pet"],
    ["one card", "cat\tsmall, soft", "cat/small, soft"],
    ["unescaped quotes", 'cat\t"meow" it says\ndog\tbarks', 'cat/"meow" it says | dog/barks'],
  ])("pasted with %s", reads());

  test("lists the cells that it does not take", async () => {
    const { skipped } = await read("cat,small, soft\n,barks\ndog,big", "list.csv");
    expect(skipped.map(worded)).toEqual([
      { text: "soft", reason: "is in an extra column" },
      { text: "barks", reason: "is a clue without a word" },
    ]);
  });
});

test.each([
  [
    "Anki without HTML",
    '#separator:Semicolon\n#html:false\n<b>cat</b>;"a &lt; b"',
    "<b>cat</b>/a &lt; b",
  ],
  [
    "Anki with a cloze",
    "#separator:|\n#notetype column:1\nCloze|{{c1::cat::pet}}|a<div>&lt;b&gt;</div>",
    "cat/a <b>",
  ],
  ["Anki with a subdeck", "#deck column:3\ncat\tpurrs\tEnglish::Pets", "cat/purrs/Pets"],
  ["Anki saved again by Excel", "#separator:tab;\n#guid column:1;\nq7;cat\nq8;dog", "cat | dog"],
  ["Anki without settings", "cat[sound:a.mp3]\t<i>purrs</i>", "cat/purrs"],
  [
    "Hunspell with fields",
    "3\n\tnotice\nwalk/DG\tpo:verb\nAC\\/DC/M\nran st:run",
    "walk | AC/DC | ran",
  ],
])("%s is read", reads());

describe("KVTML", () => {
  test("has its title", async () => {
    expect((await readList(fixture("khangman-v2.kvtml"))).title).toBe("Weather");
    expect((await readList(fixture("khangman-v1-mislabelled.kvtml"))).title).toBe("Djur");
  });

  test("takes nothing from the forms of a word, and passes over an empty comment", async () => {
    const xml = `\n<?xml version="1.0"?><kvtml><entries><entry>
      <translation id="1"><text>aller</text><comment>no</comment></translation>
      <translation id="0"><text><![CDATA[go]]></text><comment> </comment>
        <conjugation><text>went</text></conjugation></translation>
      </entry></entries><lessons><container><entry id="0"/></container></lessons></kvtml>`;
    expect(await read(xml)).toMatchObject({
      entries: [{ text: "go", clue: "aller" }],
      skipped: [],
    });
  });

  test("leaves declared entities as text", async () => {
    const xml = `<!DOCTYPE kvtml [<!ENTITY a "ha"><!ENTITY b "&a;&a;"><!ENTITY c SYSTEM "list.txt">]>
      <kvtml><e><o>&b;</o><t>&c; &#233;</t></e></kvtml>`;
    expect(brief(await read(xml))).toBe("&b;/&c; é");
  });
});

describe("xlsx", () => {
  test("is read from its first visible sheet with a header", async () => {
    const list = await readList(fixture("workbook.xlsx"));
    expect(list.title).toBe("Sea words");
    expect(brief(list)).toBe(
      "harbour/where ships rest, safe/places | anchor/hook & chain/things | TRUE | seven/7",
    );
    expect(worded(list.skipped[0])).toEqual({
      text: "Read me",
      reason: "is another sheet, and only one is read",
    });
  });

  test("may have inline strings, no header and the wrong extension", async () => {
    expect(brief(await readList(fixture("inline-strings.xlsx"), "a.csv"))).toBe(
      "été/summer | ёжик",
    );
  });
});
