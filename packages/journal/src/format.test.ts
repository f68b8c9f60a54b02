import { readdirSync, readFileSync } from "node:fs";
import { InputError } from "@hangman/engine";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { say } from "../../messages/src/index.ts";
import {
  digestOf,
  exportRounds,
  FORMATS,
  importRounds,
  isProblem,
  memoryJournal,
  readHistory,
  recordOf,
  settle,
} from "./index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 300 });

const FIXTURE = new URL("../fixtures/format-1/", import.meta.url);
const read = (path) => readFileSync(new URL(path, FIXTURE), "utf8");
const EXPORT = read("export.jsonl");
const logsIn = (folder) =>
  readdirSync(new URL(folder, FIXTURE)).map((name) => ({
    id: name.replace(".jsonl", ""),
    records: read(`${folder}/${name}`)
      .split("\n")
      .filter(Boolean)
      .map((line) => JSON.parse(line)),
  }));
const [ROUNDS, MATCHES] = ["rounds", "matches"].map(logsIn);
const { records: HANGMAN } = ROUNDS.find(({ records }) => records[0].event.word === "hangman");

describe("format version 1", () => {
  test("its saved rounds open whole", async () => {
    const journal = memoryJournal();
    for (const { id, records } of ROUNDS) await journal.append(id, records);
    const { rounds, problems } = await readHistory(journal);
    expect(problems).toEqual([]);
    expect(rounds.map((r) => [r.mode, r.outcome, r.word, r.guesses, r.misses, r.helped])).toEqual([
      ["word", "unfinished", null, "и", 0, false],
      ["daily", "lost", "hamster", "q", 1, false],
      ["duel", "won", "cat", "", 0, false],
      ["challenge", "lost", "pöllö", "ozq", 3, false],
      ["list", "lost", "ally", "eoa", 2, false],
      ["list", "won", "cœur", "", 1, true],
      ["word", "won", "hangman", "abhngm", 1, false],
    ]);
  });

  test("its export imports as the same rounds", async () => {
    const journal = memoryJournal();
    expect(await importRounds(journal, EXPORT)).toMatchObject({ added: ROUNDS.length });
    for (const { id, records } of ROUNDS) expect(await journal.read(id)).toEqual(records);
    expect((await exportRounds(journal)).lines.join("")).toBe(
      EXPORT.replace('"version":1', '"version":3'),
    );
  });
});

describe("matches and guessing games, format version 1", () => {
  test("they open whole", async () => {
    const journal = memoryJournal();
    for (const { id, records } of MATCHES) await journal.append(id, records);
    const { matches, guessings, rounds, problems } = await readHistory(journal);
    const scores = ({ players }) => players.map(({ name, score }) => `${name} ${score}`);
    expect(
      matches.map((match) => [match.kind, match.position, match.finished, ...scores(match)]),
    ).toEqual([
      ["survival", 1, true, " 0"],
      ["duel", 2, true, "Ann 0", "Ben 2"],
      ["words", 3, false, "Reds 5", "Blues 0"],
      ["words", 3, true, "Zoë 10"],
    ]);
    expect([guessings.length, rounds.length, problems]).toEqual([1, 9, []]);
  });

  test("their export, of version 2, imports as the same logs", async () => {
    const journal = memoryJournal();
    const file = read("../export-2.jsonl");
    expect(await importRounds(journal, file)).toMatchObject({
      added: MATCHES.length,
      hasMatches: true,
    });
    for (const { id, records } of MATCHES) expect(await journal.read(id)).toEqual(records);
    expect((await exportRounds(journal)).lines.join("")).toBe(
      file.replace('"version":2', '"version":3'),
    );
  });
});

test("the first record for each position wins", () => {
  const late = { ...HANGMAN[1], event: { type: "round.conceded" } };
  expect(settle(FORMATS.round, "a", HANGMAN.toSpliced(2, 0, late))).toEqual(HANGMAN);
});

test("a record with an escape code in its text is damaged", () => {
  const first = { ...HANGMAN[0], event: { ...HANGMAN[0].event, clue: "\u001b[2J" } };
  expect(say(digestOf("a", [first]).problem)).toMatch(/record 1 is malformed/);
});

test("an imported round that went another way leaves the saved one alone", async () => {
  const journal = memoryJournal();
  const { id } = ROUNDS.find(({ records }) => records === HANGMAN);
  const own = [HANGMAN[0], { ...HANGMAN[1], event: { type: "letter.guessed", letter: "z" } }];
  await journal.append(id, own);
  expect((await importRounds(journal, EXPORT)).conflicts).toEqual([id]);
  expect(await journal.read(id)).toEqual(own);
});

describe("whatever arrives", () => {
  /** The value with one of its parts, at any depth, replaced. */
  function mutated(value, path, replacement) {
    const keys = typeof value === "object" && value !== null ? Object.keys(value) : [];
    if (path.length === 0 || keys.length === 0) return replacement;
    const copy = structuredClone(value);
    const key = keys[path[0] % keys.length];
    copy[key] = mutated(value[key], path.slice(1), replacement);
    return copy;
  }
  const anything = fc.oneof(
    fc.jsonValue(),
    fc.constantFrom("", "__proto__", -1, { toString: 1, valueOf: 1 }),
  );

  test("a log opens, or has a named problem", () => {
    const paths = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
    fc.assert(
      fc.property(
        fc.constantFrom(...ROUNDS, ...MATCHES),
        paths,
        anything,
        ({ id, records }, path, value) => {
          const digest = digestOf(id, mutated(records, path, value));
          expect(isProblem(digest) ? say(digest.problem) : (digest.outcome ?? digest.kind)).toMatch(
            / is damaged: | was saved by a newer|^(won|lost|unfinished|words|survival|duel|guessing)$/,
          );
        },
      ),
      { numRuns: 3000 },
    );
  });

  test.each(["match", "guessing"])("any records of a %s open, or have a named problem", (kind) => {
    const logs = MATCHES.filter(({ id }) => id.startsWith(kind));
    const known = fc.constantFrom(...logs.flatMap(({ records }) => records.map((it) => it.event)));
    const changed = fc
      .tuple(known, fc.array(fc.nat(), { minLength: 1, maxLength: 3 }), anything)
      .map((parts) => mutated(...parts));
    const events = fc.array(fc.oneof(known, known, known, changed, anything), { maxLength: 8 });
    const property = fc.property(fc.constantFrom(...logs), fc.nat(6), events, (log, kept, more) => {
      const past = log.records.slice(0, kept);
      const added = more.map((event, place) => recordOf(event, past.length + place, new Date(0)));
      const digest = digestOf(log.id, [...past, ...added]);
      expect(isProblem(digest) ? say(digest.problem) : digest.kind).toMatch(
        / is damaged: |^(words|survival|duel|guessing)$/,
      );
    });
    fc.assert(property, { numRuns: 1000 });
  });

  test("an import is taken, or is refused and changes nothing", async () => {
    const bytes = fc.uint8Array().map((array) => Buffer.from(array).toString());
    const spliced = fc
      .tuple(fc.nat(EXPORT.length), fc.nat(9), bytes)
      .map(([at, cut, text]) => EXPORT.slice(0, at) + text + EXPORT.slice(at + cut));
    await fc.assert(
      fc.asyncProperty(fc.oneof(bytes, spliced), async (text) => {
        const journal = memoryJournal();
        const result = await importRounds(journal, text).catch((error) => error);
        if (result instanceof Error) expect(result).toBeInstanceOf(InputError);
        expect(await journal.ids()).toHaveLength(result.added ?? 0);
      }),
    );
  });

  test("an export that is cut anywhere is refused", async () => {
    await fc.assert(
      fc.asyncProperty(fc.nat(EXPORT.length - 2), async (length) => {
        const attempt = importRounds(memoryJournal(), EXPORT.slice(0, length));
        await expect(attempt).rejects.toBeInstanceOf(InputError);
      }),
    );
  });
});
