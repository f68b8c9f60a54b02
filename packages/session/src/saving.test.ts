import { patternOf } from "@hangman/engine";
import { memoryJournal, readHistory } from "@hangman/journal";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { say } from "../../messages/src/index.ts";
import { guessesIn, open, playing, unreliable } from "../testing/harness.ts";
import { perform } from "./index.ts";

async function alsoOn({ journal, view }, own = unreliable(journal)) {
  const other = open({ journal: own });
  await other.run("resume", { id: view().id });
  return other;
}

test("a guess is saved before it is shown, and fast typing keeps its order", async () => {
  const journal = memoryJournal();
  const shownWhileSaving = [];
  let player = null;
  async function append(id, records) {
    await Promise.resolve();
    if (player) shownWhileSaving.push(patternOf(player.view().round));
    await journal.append(id, records);
  }
  player = await playing("cat", { journal: { ...journal, append } });
  for (const typed of "tac") player.send({ type: "move", typed });
  await perform(player.session);
  expect(shownWhileSaving).toEqual(["___", "__t", "_at"]);
  expect(await guessesIn(journal)).toEqual(["tac"]);
});

test("two sessions on one round catch up with each other", async () => {
  const one = await playing("horse");
  const other = await alsoOn(one);
  await Promise.all([one.type("h"), other.type("o")]);
  expect((await one.type("o")).feedback.code).toBe("repeated-letter");
  expect(await guessesIn(one.journal)).toEqual(["ho"]);
});

test("when saving fails it says so once, plays on, and saves all once it can", async () => {
  const journal = Object.assign(unreliable(memoryJournal()), { isFailing: true });
  const player = await playing("cat", { journal });
  await player.type("c");
  expect(player.view().warnings.map((warning) => say(warning))).toEqual([
    "Not saving: It is full. You can still play.",
  ]);
  journal.isFailing = false;
  await player.type("a");
  expect(await guessesIn(journal)).toEqual(["ca"]);
});

test("a guess that one tab failed to save and the same from another do not damage the round", async () => {
  const second = await playing("horse");
  const first = await alsoOn(second);
  first.journal.isFailing = true;
  await first.type("a");
  await second.type("b");
  first.journal.isFailing = false;
  expect((await first.type("b")).feedback.code).toBe("repeated-letter");
  expect(await guessesIn(second.journal)).toEqual(["ba"]);
});

test("a guess is not charged to a word that another tab has moved on to", async () => {
  const ahead = open({ settings: { list: "cat dog" } });
  await ahead.run("match");
  const behind = await alsoOn(ahead);
  await ahead.type("!");
  await ahead.run("next");
  expect(await behind.type("z")).toMatchObject({
    match: { position: 2 },
    round: { attempts: [] },
    feedback: { code: "moved-on-elsewhere" },
  });
});

test("a guess reads nothing", async () => {
  const player = await playing("horse");
  const read = vi.spyOn(player.journal, "read");
  await player.type("h", "z");
  expect(read).not.toHaveBeenCalled();
  expect(await guessesIn(player.journal)).toEqual(["hz"]);
});

test("what a wrapper of `append` has kept goes into a new journal", async () => {
  const [first, second, kept] = [memoryJournal(), memoryJournal(), []];
  async function append(id, records) {
    kept.push([id, records]);
    await first.append(id, records);
  }
  const one = await playing("horse", { journal: { ...first, append } });
  const other = await alsoOn(one);
  await one.type("h");
  await other.type("o");
  for (const [id, records] of kept) await second.append(id, records);
  expect(await guessesIn(second)).toEqual(["ho"]);
});

test.each([
  ["start", { type: "move", typed: "z" }],
  ["match", { type: "next" }],
])("what was erased elsewhere stays erased: %s", async (kind, command) => {
  const player = open({ settings: { list: "cat dog" } });
  await player.run(kind);
  await player.type(kind === "match" ? "!" : "x");
  await player.journal.erase();
  await perform(player.session, command);
  await player.type("y");
  expect(await player.journal.ids()).toEqual([]);
  expect(player.view().warnings.map((warning) => say(warning))).toEqual([
    "Not saving: This game has been erased. You can still play.",
  ]);
});

test("a daily puzzle that was erased and begun again takes no guess from before", async () => {
  const one = open();
  await one.run("daily");
  await one.type("q");
  await one.journal.erase();
  const other = open({ journal: one.journal });
  await other.run("daily");
  await other.type("z");
  await one.type("z");
  expect(await guessesIn(one.journal)).toEqual(["z"]);
});

test.each(["start", "match"])(
  "no order of writers and failing writes damages a log: %s",
  async (kind) => {
    const step = fc.record({
      writer: fc.nat(2),
      typed: fc.constantFrom(..."abcdef", ...(kind === "match" ? ["!", "next"] : [])),
      write: fc.constantFrom("works", "works", "fails", "works but reports a failure"),
    });
    const turns = fc.array(fc.array(step, { minLength: 1, maxLength: 3 }), { maxLength: 8 });
    await fc.assert(
      fc.asyncProperty(fc.scheduler(), turns, async (scheduler, allTurns) => {
        const first = open({ settings: { list: "xyz wxy", misses: 26 } });
        const { journal } = first;
        await first.run(kind);
        const faults = ["works", "works", "works"];
        const writers = [];
        for (const writer of faults.keys()) {
          const append = async (id, records, terms) => {
            await scheduler.schedule(Promise.resolve());
            const isSaved =
              faults[writer] !== "fails" && (await journal.append(id, records, terms));
            if (faults[writer] !== "works") throw new Error("The write failed.");
            return isSaved;
          };
          writers.push(await alsoOn(first, { ...journal, append }));
        }
        for (const turn of allTurns) {
          const moves = turn.map(({ writer, typed, write }) => {
            faults[writer] = write;
            return typed === "next" ? writers[writer].run("next") : writers[writer].type(typed);
          });
          await scheduler.waitFor(Promise.all(moves));
          expect((await readHistory(journal)).problems).toEqual([]);
        }
        if (kind === "match") return;

        // Once writes work again, every guess that any writer was shown reaches the log.
        faults.fill("works");
        for (const [writer, { type }] of writers.entries())
          await scheduler.waitFor(type("klm"[writer]));
        const typed = new Set([..."klm", ...allTurns.flat().map((move) => move.typed)]);
        expect([...(await guessesIn(journal))[0]].sort()).toEqual([...typed].sort());
      }),
      { seed: 2026, numRuns: 150 },
    );
  },
);
