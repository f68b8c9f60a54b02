import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { alphabetFor } from "@hangman/engine";
import { readFigures, readHistory, recordOf, statisticsOf } from "@hangman/journal";
import fc from "fast-check";
import { afterAll, expect, test, vi } from "vitest";
import { diskJournal } from "./disk-journal.ts";

vi.mock("node:fs", async (original) => {
  const real = await original();
  return { ...real, readFileSync: vi.fn(real.readFileSync) };
});

const ROOT = fs.mkdtempSync(join(tmpdir(), "hangman-caches-"));
afterAll(() => fs.rmSync(ROOT, { recursive: true }));

const dateOf = (day) => new Date(Date.UTC(2026, 0, 1 + day, 12));
const textOf = (records) => records.map((record) => `\n${JSON.stringify(record)}\n`).join("");
const MOVES = {
  win: { type: "letter.guessed", letter: "a" },
  miss: { type: "letter.guessed", letter: "z" },
  lose: { type: "round.conceded" },
};

/** A history on disk. Each look at it is that of a new process. */
class Home {
  path = fs.mkdtempSync(join(ROOT, "home-"));
  today = 20;
  made = 0;
  /** The caches as they once were. */
  oldCaches = [];

  constructor() {
    for (const name of ["rounds", "matches", "cache"]) fs.mkdirSync(join(this.path, name));
  }

  journal = () => diskJournal(this.path);
  date = () => dateOf(this.today).toISOString().slice(0, 10);
  filesIn = (folder) =>
    fs.readdirSync(join(this.path, folder)).map((name) => join(this.path, folder, name));

  pick(folder, number) {
    const files = this.filesIn(folder);
    return files[number % files.length];
  }

  /** A new log, whose word is of the letter "a" alone, and like no other's. */
  log({ kind, day, moves, category }) {
    this.made += 1;
    const word = "a".repeat(1 + (this.made % 8)) + "!".repeat(this.made / 8);
    const mode = kind === "daily" || kind === "duel" ? kind : "bank";
    const rules = { maxMisses: 6, alphabet: alphabetFor("en", ["a"]) };
    const setup = { word, mode, category, rules };
    const start =
      kind === "match"
        ? [
            { type: "match.started", players: [""], deck: [setup, setup] },
            { type: "word.started", at: 0 },
          ]
        : [{ type: "round.started", ...setup }];
    const events = [...start, ...moves.map((move) => MOVES[move])];
    const made = `20260101-120000-${`${this.made}`.padStart(6, "0")}`;
    const daily = `daily-${dateOf(this.made).toISOString().slice(0, 10)}`;
    return {
      id: { match: `match-${made}`, daily }[kind] ?? made,
      records: events.map((event, seq) => recordOf(event, seq, dateOf(day))),
    };
  }

  async play(round) {
    const [journal, { id, records }] = [this.journal(), this.log(round)];
    for (const record of records) await journal.append(id, [record]);
  }

  /** The same logs where no cache can be read or written. */
  withoutCaches() {
    const twin = fs.mkdtempSync(join(ROOT, "twin-"));
    for (const name of ["rounds", "matches"]) {
      fs.symlinkSync(join(this.path, name), join(twin, name));
    }
    fs.writeFileSync(join(twin, "cache"), "");
    return diskJournal(twin);
  }

  async expectTrueFigures() {
    const { rounds, matches, problems } = await readHistory(this.withoutCaches());
    const expected = { statistics: statisticsOf(rounds, this.date()), matches, problems };
    expect(await readFigures(this.journal(), this.date())).toEqual(expected);
  }

  async expectTrueWords() {
    expect(await this.journal().dealtWords()).toEqual(await this.withoutCaches().dealtWords());
  }

  async expectTrueHistory() {
    expect(await readHistory(this.journal())).toEqual(await readHistory(this.withoutCaches()));
  }
}

/** Some kernels give the same time to all that happens within a few milliseconds. */
function nextTick() {
  const probe = join(ROOT, "probe");
  const touch = () => fs.writeFileSync(probe, "x") ?? fs.statSync(probe).ctimeMs;
  for (const first = touch(); touch() === first; );
}

/** The same start with another ending, as the round went on another device. */
function otherEnding(file, { moves, day }) {
  const [first] = fs.readFileSync(file, "utf8").trim().split("\n");
  return first + textOf(moves.map((move, place) => recordOf(MOVES[move], place + 1, dateOf(day))));
}

const onFile = (folder, change) => (home, round, number) => {
  const file = home.pick(folder, number);
  return file && change(file, round, home, number);
};

const CHANGES = {
  "a round is played": (home, round) => home.play(round),
  "another program saves a round"(home, round) {
    const { id, records } = home.log(round);
    const folder = round.kind === "match" ? "matches" : "rounds";
    fs.writeFileSync(join(home.path, folder, `${id}.jsonl`), textOf(records));
  },
  "another program goes on with a round": onFile("rounds", (file, { day }) => {
    const text = fs.readFileSync(file, "utf8");
    const seq = text.split('"seq"').length - 1;
    if (/"letter":"a"|conceded/.test(text)) return;
    fs.appendFileSync(file, textOf([recordOf(MOVES.win, seq, dateOf(day))]));
  }),
  "a round is removed": onFile("rounds", (file) => fs.rmSync(file)),
  "a match is removed": onFile("matches", (file) => fs.rmSync(file)),
  "a sync tool replaces a round": onFile("rounds", (file, round) => {
    fs.writeFileSync(`${file}.part`, otherEnding(file, round));
    fs.renameSync(`${file}.part`, file);
  }),
  "a sync tool adds a copy": onFile("rounds", (file, round) =>
    fs.writeFileSync(file.replace(".jsonl", " 2.jsonl"), otherEnding(file, round)),
  ),
  "a round is written over in place": onFile("rounds", (file, round) =>
    fs.writeFileSync(file, otherEnding(file, round)),
  ),
  "a round is damaged in place": onFile("rounds", (file) => fs.appendFileSync(file, '\n{"v":1}\n')),
  "a cache is deleted": onFile("cache", (file) => fs.rmSync(file)),
  "a cache is torn": onFile("cache", (file, _round, _home, number) =>
    fs.truncateSync(file, number % (fs.statSync(file).size + 1)),
  ),
  "the caches are swapped for older ones"(home) {
    const present = home.filesIn("cache").map((file) => [file, fs.readFileSync(file)]);
    for (const [file, content] of home.oldCaches) fs.writeFileSync(file, content);
    home.oldCaches = present;
  },
  "the clock is set"(home, { day }) {
    home.today = day;
  },
  async "all is erased"(home) {
    await home.journal().erase();
    expect(home.filesIn("cache")).toEqual([]);
  },
};

const rounds = fc.record({
  kind: fc.constantFrom("round", "round", "round", "daily", "duel", "match"),
  day: fc.nat(24),
  moves: fc.constantFrom(["win"], ["miss", "win"], ["lose"], ["miss"], []),
  category: fc.constantFrom(undefined, "pets", "food"),
});

test("whatever happens to a folder, the caches change no result", async () => {
  const names = Object.keys(CHANGES);
  const steps = fc.record({
    change: fc.oneof(fc.constantFrom(...names.slice(0, 3)), fc.constantFrom(...names)),
    round: rounds,
    number: fc.nat(),
    looks: fc.subarray(["expectTrueFigures", "expectTrueWords", "expectTrueHistory"]),
  });
  const property = fc.asyncProperty(
    fc.array(rounds, { minLength: 24, maxLength: 30 }),
    fc.array(steps, { maxLength: 20, size: "max" }),
    async (past, future) => {
      const home = new Home();
      for (const round of past) await home.play(round);
      await home.expectTrueFigures();
      await home.expectTrueWords();
      for (const { change, round, number, looks } of future) {
        nextTick();
        await CHANGES[change](home, round, number);
        nextTick();
        for (const look of looks) await home[look]();
      }
      await home.expectTrueFigures();
      await home.expectTrueWords();
    },
  );
  await fc.assert(property, { seed: 2026, numRuns: 15 });
});

test("a log that has not changed is not read again", async () => {
  const home = new Home();
  for (let day = 0; day < 20; day += 1) await home.play({ kind: "round", day, moves: ["win"] });
  await home.expectTrueFigures();
  await home.expectTrueWords();
  await home.play({ kind: "round", day: 20, moves: ["win"] });
  vi.clearAllMocks();
  expect(await home.journal().digests()).toHaveLength(21);
  expect(await home.journal().dealtWords()).toHaveLength(21);
  expect(fs.readFileSync.mock.calls.filter(([path]) => path.endsWith(".jsonl"))).toHaveLength(2);
});

test("the newest ids are those of rounds, each once, whatever else the folder holds", async () => {
  const home = new Home();
  for (let day = 0; day < 5; day += 1) await home.play({ kind: "round", day, moves: ["win"] });
  const ids = (await home.journal().ids()).sort();
  for (const name of [`${ids[4]} (2).jsonl`, "daily-2026-02-01.jsonl", "2027 notes.txt"]) {
    fs.writeFileSync(join(home.path, "rounds", name), "");
  }
  expect((await home.journal().ids(3)).sort()).toEqual(ids.slice(2));
});
