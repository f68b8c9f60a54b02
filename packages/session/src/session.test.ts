import { patternOf } from "@hangman/engine";
import { memoryJournal, readHistory } from "@hangman/journal";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Dealer, localSolver, percent, Session, strokesShown } from "./index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 100 });

let ticks = 0;
const loadBank = async () => "";
const open = (journal) =>
  new Session({
    journal,
    loadBank,
    solver: localSolver(loadBank),
    now: () => new Date(ticks++),
    random: Math.random,
  });

async function playing(words, journal = memoryJournal(), options = {}) {
  const session = open(journal);
  const entries = words.map((text) => ({ text, clue: "a clue", category: null }));
  const source = { mode: "list", list: { title: null, entries } };
  await session.start(
    await new Dealer(session, { source, lang: "en", misses: 6, ...options }).deal(),
  );
  return session;
}

const guessesIn = async (journal) => (await readHistory(journal)).rounds.map((r) => r.guesses);

test("a resumed round looks exactly as it was left, with a fair host or an evil one", async () => {
  const words = fc.uniqueArray(fc.stringMatching(/^[a-f]{3}$/), { minLength: 1, maxLength: 12 });
  const typed = fc.array(fc.constantFrom(..."abcdefg?4", "=abc"), { maxLength: 8 });
  await fc.assert(
    fc.asyncProperty(words, typed, fc.boolean(), async (list, inputs, evil) => {
      const session = await playing(list, memoryJournal(), { evil, seed: "any" });
      for (const input of inputs) await session.play(input);
      const later = open(session.ports.journal);
      await later.resume(session.roundId);
      expect(later.view).toEqual(session.view);
    }),
  );
});

test("a guess is saved before it is shown, and fast typing keeps its order", async () => {
  const journal = memoryJournal();
  const shownWhileSaving = [];
  let session = null;
  const watched = {
    ...journal,
    async append(id, records) {
      await Promise.resolve();
      if (session) shownWhileSaving.push(patternOf(session.view.round));
      await journal.append(id, records);
    },
  };
  session = await playing(["cat"], watched);
  await Promise.all([..."tac"].map((letter) => session.play(letter)));
  expect(shownWhileSaving).toEqual(["___", "__t", "_at"]);
  expect(await guessesIn(journal)).toEqual(["tac"]);
});

test("two sessions on one round catch up with each other", async () => {
  const one = await playing(["horse"]);
  const other = open(one.ports.journal);
  await other.resume(one.roundId);
  await Promise.all([one.play("h"), other.play("o")]);
  expect(await one.play("o")).toMatchObject({ reason: "repeated-letter" });
  expect(await guessesIn(one.ports.journal)).toEqual(["ho"]);
});

test("when saving fails it says so once, plays on, and saves all once it can", async () => {
  const journal = memoryJournal();
  let isFull = true;
  const append = (...args) =>
    isFull ? Promise.reject(new Error("full")) : journal.append(...args);
  const session = await playing(["cat"], { ...journal, append });
  expect(session.takeNotice()).toBe("Not saving: full. You can still play.");
  await session.play("c");
  expect(session.takeNotice()).toBeNull();
  isFull = false;
  await session.play("a");
  expect(await guessesIn(journal)).toEqual(["ca"]);
});

test("an evil round has no clue, which a swap would make untrue", async () => {
  const session = await playing(["cat", "dog"], memoryJournal(), { evil: true, clues: true });
  expect(session.view.round).toMatchObject({ clue: null, hasHiddenClue: false });
});

test("for any limit, the last stroke comes with the last miss and not before", () => {
  for (let maxMisses = 1; maxMisses <= 26; maxMisses += 1) {
    const shown = Array.from({ length: maxMisses + 1 }, (_, misses) =>
      strokesShown({ misses, maxMisses }, 6),
    );
    expect([shown[0], shown.indexOf(6)]).toEqual([0, maxMisses]);
    expect(shown).toEqual(shown.toSorted());
  }
});

test("odds never round to a certainty that is not one", () => {
  expect([0, 0.001, 0.5, 0.999, 1].map(percent)).toEqual(["0%", "1%", "50%", "99%", "100%"]);
});
