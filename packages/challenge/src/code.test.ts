import { cleanText, InputError, rulesAt, whyUnplayable } from "@hangman/engine";
import { base32crockford } from "@scure/base";
import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate/browser";
import { describe, expect, test } from "vitest";
import { refusal } from "../../messages/refusal.mjs";
import { say } from "../../messages/src/index.ts";
import version1 from "../fixtures/version-1.json";
import version2 from "../fixtures/version-2.json";
import version3 from "../fixtures/version-3.json";
import { MAX_CHALLENGE_ENTRIES } from "./challenge.ts";
import { seal } from "./envelope.ts";
import { keyOf, makeCode, makeLink, parseCode } from "./index.ts";

fc.configureGlobal({ seed: 7 });

const pinned = [...version1, ...version2, ...version3];

const entry = (text, clue = null) => ({ text, clue, category: null });
const plain = { title: null, isList: false, lang: "en", rules: {} };
const word = (text, more = {}) => ({ ...plain, entries: [entry(text)], ...more });
const list = (size) => ({
  ...plain,
  isList: true,
  entries: Array.from({ length: size }, (_, index) => entry(`word ${index}`, "a clue to it")),
});
const forged = (header, body) => seal(Uint8Array.from([...header, ...body]));

const text = fc.string({ unit: "grapheme" }).map(cleanText);
const optional = text.map((value) => value || null);
const entries = fc.record({
  text: text.filter((value) => !whyUnplayable(value)),
  clue: optional,
  category: optional,
});
const ruleValues = Object.fromEntries(
  rulesAt("challenge").map(([name, { choices, limits }]) => [
    name,
    choices ? fc.constantFrom(...choices) : limits ? fc.integer(limits) : fc.constant(true),
  ]),
);
const challenges = fc.boolean().chain((isList) =>
  fc.record({
    entries: fc.array(entries, { minLength: 1, maxLength: isList ? 20 : 1 }),
    title: optional,
    isList: fc.constant(isList),
    lang: fc.constantFrom("en", "tr", "pt-BR", "sr-Latn"),
    rules: fc.record(ruleValues, { requiredKeys: [] }),
  }),
);

describe("a code", () => {
  test("gives back its challenge, bare or in a link", () => {
    fc.assert(
      fc.property(challenges, (challenge) => {
        const code = makeCode(challenge);
        expect(parseCode(code)).toEqual(challenge);
        expect(parseCode(makeLink("https://example.org/a/", code))).toEqual(challenge);
      }),
    );
  });

  test.each(pinned)("of each version still opens: $code", ({ code, challenge }) => {
    expect(parseCode(code)).toEqual(challenge);
  });

  test("is written in the newest version", () => {
    for (const { code, challenge } of version3) expect(makeCode(challenge)).toBe(code);
  });

  test.each([...version1, ...version2])(
    "keeps the key that its release gave it: $key",
    ({ code, key }) => {
      expect(keyOf(parseCode(code), {})).toBe(key);
      expect(keyOf(parseCode(makeCode(parseCode(code))), {})).toBe(key);
    },
  );

  test("is short, and packs a list", () => {
    expect(makeCode(word("hangman"))).toMatch(/^[0-9A-Z]{23}$/);
    const full = list(MAX_CHALLENGE_ENTRIES);
    expect(makeCode(full).length).toBeLessThan(1000);
    expect(parseCode(makeCode(full))).toEqual(full);
  });

  test("shows nothing of its word when decoded", () => {
    const code = makeCode(word("elephant"));
    for (const bytes of [
      Buffer.from(code),
      Buffer.from(code, "base64"),
      base32crockford.decode(code),
    ]) {
      expect(Buffer.from(bytes).toString("latin1")).not.toMatch(/ele|pha|ant/i);
    }
    const other = makeCode(word("elephans"));
    expect([...code].filter((sign, at) => sign === other[at]).length).toBeLessThan(6);
  });

  test.each([
    ["lower case", (code) => code.toLowerCase()],
    ["look-alike letters", (code) => code.replaceAll("0", "O").replaceAll("1", "l")],
    ["wrapping in a quoted mail", (code) => code.replace(/.{7}/g, "$&\r\n> ")],
    ["hyphens and invisible breaks", (code) => code.replace(/.{4}/g, "$&-\u200b")],
    ["a sentence's signs", (code) => `(<https://example.org/#play=${code}>).`],
    ["escapes", (code) => `https://example.org/%23play%3D${code.replace(/.{9}/g, "$&%0A")}`],
    ["a tracker's tail", (code) => `#play=${code}&utm_source=chat`],
  ])("survives %s", (_, mangle) => {
    for (const { code, challenge } of pinned) expect(parseCode(mangle(code))).toEqual(challenge);
  });

  test("is refused when cut anywhere, or wrong in any one place", () => {
    const code = makeCode(word("ice cream", { rules: { misses: 4 } }));
    for (let at = 0; at < code.length; at++) {
      const [before, after] = [code.slice(0, at), code.slice(at + 1)];
      const typos = [..."0123456789ABCDEFGHJKMNPQRSTUVWXYZ"].filter((sign) => sign !== code[at]);
      for (const typo of ["", ...typos]) {
        expect(refusal(() => parseCode(before + typo + after))).toContain("cut short or mistyped");
      }
      expect(refusal(() => parseCode(before))).toContain(at ? "cut short or mistyped" : "empty");
    }
  });

  test.each([
    ["newer version", forged([4, 0, 0], strToU8("\nword"))],
    ['The rule "rhymes" needs a newer', forged([3, 0], strToU8("\t\tclues\trhymes\nword"))],
    ['The rule "picture=moon" needs a newer', forged([3, 0], strToU8("\t\tpicture=moon\nword"))],
    ['The rule "evil" needs a newer', forged([3, 0], strToU8("\t\tevil\nword"))],
    [
      "Seconds per word: it must be from 1 to 3,600",
      forged([2, 0, 0, 0, 255, 255], strToU8("\nword")),
    ],
    ["no version", forged([], [])],
    ["from 1 to 26, not 27", forged([1, 0, 27], strToU8("\nword"))],
    ["has no letter", forged([1, 0, 0], strToU8("\n123"))],
    ["not a language tag", forged([1, 0, 0], strToU8("../x\nword"))],
    ["at most 200", forged([1, 0x10, 0], strToU8("\nword".repeat(201)))],
    ["cannot be unpacked", forged([1, 0x20, 0], deflateSync(new Uint8Array(5_000_000)))],
    ["too long", "A".repeat(1_000_000)],
    ["holds no challenge", "https://example.org/hangman/"],
  ])("is refused, saying: %s", (message, code) => {
    expect(refusal(() => parseCode(code))).toContain(message);
  });

  test("never carries an escape code", () => {
    const code = forged([1, 0, 0], strToU8("\t\x07T\nc\x1bat\t\x9b2J\t\u202ex"));
    expect(parseCode(code)).toMatchObject({
      title: "T",
      entries: [{ text: "cat", clue: "2J", category: "x" }],
    });
  });

  test("of arbitrary bytes gives a playable challenge or an InputError", () => {
    const bytes = fc.uint8Array({ maxLength: 80 });
    const header = fc.tuple(fc.constantFrom(1, 2, 3), fc.nat(255), fc.nat(28), fc.constant(10));
    const codes = fc.oneof(
      fc.string({ unit: "binary" }),
      bytes.map(seal),
      fc.tuple(header, bytes).map(([head, body]) => forged(head, body)),
    );
    fc.assert(
      fc.property(codes, (code) => {
        try {
          return parseCode(code).entries.every((parsed) => !whyUnplayable(parsed.text));
        } catch (error) {
          return error instanceof InputError && !/\p{Cc}/u.test(say(error.notice));
        }
      }),
      { numRuns: 1000 },
    );
  });
});

test.each([
  ["needs a word", list(0)],
  ["at most 200 entries, and this list has 201", list(201)],
  ["holds one word", { ...list(2), isList: false }],
  ["has no letter", word("2024")],
  ["from 1 to 26, not 0", word("cat", { rules: { misses: 0 } })],
  ["too long for a code", { ...plain, entries: [entry("cat", "x".repeat(200_000))] }],
])("making a code is refused, saying: %s", (message, challenge) => {
  expect(refusal(() => makeCode(challenge))).toContain(message);
});

test("a link replaces the site's fragment, and needs a web address", () => {
  expect(makeLink("http://127.0.0.1:80/a/?b#/menu", "C0")).toBe("http://127.0.0.1:80/a/?b#play=C0");
  expect(makeLink(" example.org ", "C0")).toBe("example.org#play=C0");
  for (const site of ["", "my site", "javascript:alert(1)", "https://a.org/\x1b[2J"]) {
    expect(refusal(() => makeLink(site, "C0"))).toContain("is not a web address");
  }
});
