import { ARTS } from "@hangman/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { picture, strokesIn } from "./art.ts";
import { parseKeys } from "./keys.ts";
import { table, wrap } from "./layout.ts";

test.each(ARTS.filter((art) => art !== "none"))("every stroke of the %s changes it", (art) => {
  const maxMisses = strokesIn(art);
  const frames = Array.from({ length: maxMisses + 1 }, (_, misses) =>
    picture(art, { misses, maxMisses }).join("\n"),
  );
  expect(new Set(frames).size).toBe(maxMisses + 1);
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
