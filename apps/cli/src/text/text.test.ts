import { ARTS } from "@hangman/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { DRAWINGS, picture, strokesIn } from "./art.ts";
import { isInPaste, parseKeys } from "./keys.ts";
import { LARGE_DRAWINGS } from "./large-art.ts";
import { table, tableWithin, widthOf, wrap } from "./layout.ts";

test.each(ARTS.filter((art) => art !== "none"))("every stroke of the %s changes it", (art) => {
  const maxMisses = strokesIn(art);
  for (const drawings of [DRAWINGS, LARGE_DRAWINGS]) {
    const frames = Array.from({ length: maxMisses + 1 }, (_, misses) =>
      picture(art, { misses, maxMisses }, undefined, drawings).join("\n"),
    );
    expect(new Set(frames).size).toBe(maxMisses + 1);
    expect(frames.at(-1)).toBe(drawings[art].map(([row]) => row).join("\n"));
  }
});

test("whatever bytes arrive, a key's text holds no control character", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => {
      const texts = parseKeys(Buffer.from(bytes).toString()).map((key) => key.text);
      expect(texts.join("")).not.toMatch(/\p{Cc}/u);
    }),
    { seed: 2026 },
  );
});

test.each(["\x1b[1;10A", "\x1b[27;5;97~", "\x1b[[A", "\x1bO2P", "\x1b\x1b[A", "\x1bж", "\x1b[2$"])(
  "%j is one key that types nothing",
  (sequence) => {
    expect(parseKeys(`${sequence}z`).map((key) => key.text)).toEqual(["", "z"]);
  },
);

test("wide characters take two columns", () => {
  expect(wrap("ねこ いぬ", 8)).toEqual(["ねこ", "いぬ"]);
  expect(
    table([
      ["ねこ", "a"],
      ["dog", "b"],
    ]),
  ).toEqual(["ねこ  a", "dog   b"]);
});

test.each(["🐱", "⭐", "⏰", "❤️", "👍🏽", "🇫🇮", "👩‍🚀"])("%s takes two columns", (emoji) => {
  expect(widthOf(`a${emoji}1`)).toBe(4);
});

test("a long cell goes on in its own column", () => {
  const rows = [
    ["look before you leap", "won"],
    ["cat", "lost"],
  ];
  expect(tableWithin(rows, 17)).toEqual(["look before  won", "you leap", "cat          lost"]);
});

test("the keypad types what is written on it", () => {
  const keys = parseKeys([..."pqrstuvwxyjklmnoX"].map((code) => `\x1bO${code}`).join(""));
  expect(keys.map((key) => key.text).join("")).toBe("0123456789*+,-./=");
});

test.each([
  ["\x1b[<0;66;3M", { name: "click", click: { column: 65, row: 2 } }],
  ["\x1b[M b#", { name: "click", click: { column: 65, row: 2 } }],
  ["\x1b[<0;66;3m", { name: "other" }],
  ["\x1b[M#b#", { name: "other" }],
  ["\x1b[<2;66;3M", { name: "other" }],
  ["\x1b[<65;1;1M", { name: "down" }],
  ["\x1b[200~one\r\ntwo\x03\r\x1b[201~", { name: "paste", pasted: "one two" }],
  ["\x1b[200~é\x1b[201~", { name: "text", text: "é" }],
])("%j is one event", (sequence, key) => {
  expect(parseKeys(`${sequence}z`)).toMatchObject([key, { text: "z" }]);
});

test("a paste lasts until its closing mark", () => {
  expect(["\x1b[200~a", "\x1b[200~a\x1b[201~", "a"].map(isInPaste)).toEqual([true, false, false]);
});
