import { createHash } from "node:crypto";
import {
  alphabetFor,
  matchChart,
  matchViewOf,
  replayChart,
  reportOf,
  secretOf,
} from "@hangman/engine";
import fc from "fast-check";
import { strToU8 } from "fflate/browser";
import { describe, expect, test } from "vitest";
import { refusal } from "../../messages/refusal.mjs";
import version1 from "../fixtures/result-1.json";
import version2 from "../fixtures/result-2.json";
import challenges from "../fixtures/version-2.json";
import { seal } from "./envelope.ts";
import { findResults, makeResultCode, parseCode } from "./index.ts";
import { parseResult } from "./result.ts";

fc.configureGlobal({ seed: 7 });

const guess = (letter) => ({ type: "letter.guessed", letter });
const NEXT = { type: "word.started", at: 0 };
const GIVE_UP = { type: "round.conceded" };

/** The wishes that could happen, and then whatever it takes to finish. */
function played(words, wishes, { lang = "en", strict, gives, own, ...more } = {}) {
  const rules = { ...own, maxMisses: 6, alphabet: alphabetFor(lang, words, strict) };
  const deck = words.map((word) => ({
    ...secretOf(word, lang, gives),
    mode: "list",
    clue: "A clue",
    rules,
  }));
  const started = { type: "match.started", title: "Week 3", players: ["Ann"], deck, ...more };
  let match = matchChart.initial();
  const events = [started, ...wishes, ...words.flatMap(() => [GIVE_UP, NEXT]), GIVE_UP].filter(
    (event) => {
      const next = matchChart.step(match, event);
      match = next ?? match;
      return next;
    },
  );
  return events;
}

function codeOf(events, attempt = "abc123") {
  return makeResultCode({ attempt, match: replayChart(matchChart, events).state }, events);
}

const pupil = (name, attempt = name, words = ["cat", "dog"]) =>
  codeOf(played(words, [NEXT, ...[..."zcat"].map(guess)], { players: [name] }), attempt);
const marked = (code) => `HR${code.length}-${code}`;
const forged = (text, version = 1) => marked(seal(Uint8Array.from([version, 0, ...strToU8(text)])));
/** For each code in a text, its players' names or what is wrong with it. */
const namesIn = (text) =>
  [...findResults(text)].flatMap(({ result }) =>
    typeof result === "string" ? result : result.match.context.players,
  );

describe("a result code", () => {
  test("replays to the results of its match", () => {
    const words = fc.uniqueArray(fc.stringMatching(/^(a )?[abcéñœж]{1,3}( [ab]!)?$/), {
      minLength: 1,
      maxLength: 4,
    });
    const wish = fc.constantFrom(
      ...[NEXT, NEXT, GIVE_UP, { type: "time.expired" }, { type: "match.ended" }],
      ...[..."abceéonñжz"].map(guess),
      ...["a", "b a!", "=?"].map((answer) => ({ type: "answer.tried", answer })),
      { type: "hint.given", hint: { kind: "clue" } },
      { type: "hint.given", hint: { kind: "advice", letter: "y", chance: 0.5 } },
      { type: "hint.given", hint: { kind: "next" } },
      ...[{ type: "word.covered" }, { type: "voice.failed" }],
    );
    const rules = fc.record({
      lang: fc.constantFrom("en", "es", "ru"),
      players: fc.constantFrom([""], ["=1+1"], ["Zoë", "Ян"]),
      seconds: fc.constantFrom(undefined, 20),
      survival: fc.boolean(),
      strict: fc.boolean(),
      gives: fc.boolean(),
      own: fc.record({
        ...{ spell: fc.boolean(), say: fc.boolean(), look: fc.boolean() },
        show: fc.constantFrom(undefined, "first", "vowels"),
      }),
    });
    fc.assert(
      fc.property(
        words,
        fc.array(wish, { maxLength: 40, size: "max" }),
        rules,
        (list, wishes, more) => {
          const events = played(list, wishes, more);
          const { results, players, title } = matchViewOf(replayChart(matchChart, events).state);
          const { match } = parseResult(codeOf(events).replace(/^HR\d+-/, ""));
          expect(matchViewOf(match)).toMatchObject({ results, players, title });
        },
      ),
      { numRuns: 300 },
    );
  });

  test.each([...version1, ...version2])(
    "of each version still opens",
    ({ code, players, words, result = {} }) => {
      expect([...findResults(code)]).toMatchObject([{ result }]);
      const matches = [...findResults(code)].map(({ result }) => matchViewOf(result.match));
      expect(reportOf(matches)).toMatchObject({ players, words });
    },
  );

  test("with a rule that is not known here is named, and not counted", () => {
    const names = (rule) => namesIn(forged(`a\ten\t\t${rule}\n1\tAnn\ncat\t6\tcat`, 2));
    expect(names("noAdvice")).toEqual(["Ann"]);
    expect(names("rhymes")).toEqual(["newer"]);
  });

  test("is short", () => {
    const words =
      "orbit comet planet galaxy rocket meteor crater eclipse gravity nebula lunar solar";
    const guesses = [..."eaorticlnupmgysbkv"].map(guess);
    const events = played(
      words.split(" "),
      Array(12)
        .fill([NEXT, ...guesses])
        .flat(),
    );
    expect(codeOf(events).length).toBeLessThan(300);
  });

  test.each([
    ["wrapping in a quoted mail", (code) => code.replace(/.{20}/g, "$&\r\n> > ")],
    ["a mail's soft line breaks", (code) => code.replace(/.{20}/g, "$&=\r\n")],
    ["a web page's breaks", (code) => code.replace(/.{20}/g, "$&<br>&gt; ")],
    ["a link in a sentence", (code) => `Look (https://example.org/#result=${code}) please`],
    ["a spreadsheet's row", (code) => `14/03/2026,"Ann","${code}",done`],
    ["lower case", (code) => code.toLowerCase()],
    ["a long dash", (code) => code.replace("-", "–")],
    ["a break in its mark", (code) => code.replace("-", "\n> -")],
    ["a break in its length", (code) => code.replace(/^HR\d/, "$&\r\n> ")],
    ["a soft break in its letters", (code) => code.replace("H", "H=\r\n")],
    ["an escaped hyphen", (code) => code.replace("-", "=E2=80=91")],
    ["a break in an escaped hyphen", (code) => code.replace("-", "=E2=80=\r\n=91")],
    ["a page's hyphen", (code) => code.replace("-", "&#8209;")],
    ["an escaped link", (code) => `https://example.org/?url=x%23result%3D${code}&data=05`],
    ["the loss of its hyphen", (code) => code.replace("-", "")],
    ["the loss of its mark", (code) => code.replace(/^HR\d+-/, "")],
    ["wrapping without its mark", (code) => code.replace(/^HR\d+-/, "").replace(/.{9}/g, "$&\n> ")],
    ["a word that runs into it", (code) => `mine${code}thanks`],
  ])("is found after %s", (_, mangle) => {
    const mail = `Dear teacher,\n${mangle(pupil("Ann"))}\nBye\n${pupil("Ben")}`;
    expect(namesIn(mail)).toEqual(["Ann", "Ben"]);
  });

  test.each([
    ["a letter twice", "a\ten\t6\n1\ncat\tccat"],
    ["a guess after the end", "a\ten\t6\n1\ncat\tcatz"],
    ["a word left open", "a\ten\t6\n1\ncat\tca"],
    ["more misses than can be", "a\ten\t99\n1\ncat\tcat"],
    ["an escape code", "a\ten\t6\n1\t\x1b[2J\ncat\tcat"],
  ])("with %s is damaged, though its checksum is right", (_, text) => {
    expect(namesIn(forged("a\ten\t6\n1\tAnn\ncat\tcat"))).toEqual(["Ann"]);
    expect(namesIn(forged(text))).toEqual(["damaged"]);
  });

  test("is not taken for a challenge", () => {
    for (const typed of [pupil("Ann"), `https://example.org/#result=${pupil("Ann")}`]) {
      expect(refusal(() => parseCode(typed))).toContain("That is a result code");
    }
  });
});

describe("a text", () => {
  test("gives each code once, wherever a line ends near its start", () => {
    const codes = [pupil("Ann"), pupil("Ben"), pupil("Cem").replace(/^HR\d+-/, "")];
    const text = codes.join(" ");
    const starts = codes.map((code) => text.indexOf(code));
    for (const at of starts.flatMap((start) => Array.from({ length: 12 }, (_, n) => start + n))) {
      expect(namesIn(`${text.slice(0, at)}\n${text.slice(at)}`), `${at}`).toEqual([
        "Ann",
        "Ben",
        "Cem",
      ]);
    }
  });

  test("names a cut code once, with or without its mark, and keeps the next", () => {
    const bare = (name) => pupil(name).replace(/^HR\d+-/, "");
    const lines = [pupil("Ann").slice(0, -9), bare("Ben"), bare("Cem").slice(0, -9), pupil("Dee")];
    expect(namesIn(lines.join("\n"))).toEqual(["damaged", "Ben", "damaged", "Dee"]);
    expect([...findResults(lines.join("\r\n"))].map(({ place }) => place)).toEqual(
      lines.map((line, at) => ({ start: `${line.slice(0, 16)}…`, line: at + 1 })),
    );
  });

  test("holds no code in a room number, or in a quoted homework", () => {
    const homework = challenges.map(({ code }) => code).join("\n");
    expect(namesIn(`See me in HR12-B. ${pupil("Ann")}\n${homework}`)).toEqual(["Ann"]);
  });

  test("holds no code in a picture's base64", () => {
    const bytes = createHash("shake256", { outputLength: 2_000_000 }).digest();
    expect(namesIn(bytes.toString("base64").replace(/.{76}/g, "$&\n"))).toEqual([]);
  });

  test("of any kind is read without a fault, and its places are safe to print", () => {
    const field = fc.oneof(
      fc.string(),
      fc.constantFrom("en", "6", "1", "cat", "cat!", "=", "+", "-1", "1e9"),
    );
    const rows = fc.array(
      fc.array(field, { maxLength: 5 }).map((row) => row.join("\t")),
      { maxLength: 5 },
    );
    // Rows at random seldom make a match, so a true one is changed in one place too.
    const whole = "a\ten\t6\t20\tWeek 3\n2\tAnn\tBen\ncat\t?+cz==\tcot\tcat\ndog\td~\nox\t!";
    expect(namesIn(forged(whole))).toEqual(["Ann", "Ben"]);
    const spliced = fc
      .tuple(fc.nat(whole.length), fc.nat(3), fc.oneof(field, fc.string({ unit: "binary" })))
      .map(([at, cut, text]) => whole.slice(0, at) + text + whole.slice(at + cut));
    const texts = fc.oneof(
      spliced.map((text) => forged(text)),
      fc.string({ unit: "binary" }),
      fc.uint8Array().map((bytes) => marked(seal(bytes))),
      rows.map((lines) => forged(lines.join("\n"))),
      rows.map((lines) => forged(["a\ten\t6", ...lines].join("\n"))),
    );
    fc.assert(
      fc.property(texts, (text) =>
        [...findResults(text)].every(({ place }) => !/\p{Cc}/u.test(place.start)),
      ),
      { numRuns: 1000 },
    );
  });
});
