import { alphabetFor, patternOf, replay, shapeOf, viewOf } from "@hangman/engine";
import fc from "fast-check";
import { expect, test, vi } from "vitest";
import { evilWord } from "./index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 200 });
vi.setConfig({ testTimeout: 60_000 });
const english = alphabetFor("en");
const opening = (length, chancesLeft = 6) => ({
  pattern: "_".repeat(length),
  missed: "",
  chancesLeft,
});

test("e misses among ally, beta, cool, deal, else, flew, good, hope and ibex", () => {
  const rivals = ["ally", "beta", "cool", "deal", "else", "flew", "good", "hope", "ibex"];
  expect(["ally", "cool", "good"]).toContain(
    evilWord(rivals, english, opening(4), { letter: "e" }),
  );
});

// The five words without an a give themselves away at the next guess; the four with one do not.
const RHYMES = ["bat", "cat", "hat", "mat"];
const TELLTALES = ["exx", "xex", "xxe", "eex", "xee"];

test("the host keeps a smaller family when it forces more misses", () => {
  expect(RHYMES).toContain(
    evilWord([...TELLTALES, ...RHYMES], english, opening(3), { letter: "a" }),
  );
});

test("the host takes the miss that ends the round", () => {
  const word = evilWord([...TELLTALES, ...RHYMES], english, opening(3, 1), { letter: "a" });
  expect(TELLTALES).toContain(word);
});

test("the host dodges a whole answer, but never to one that it has called wrong", () => {
  const position = { pattern: "_at", missed: "", chancesLeft: 5, wrongAnswers: ["bat"] };
  expect(evilWord(["bat", "Cat", "hat"], english, position, { answer: "hat" })).toBe("Cat");
  expect(evilWord(["bat", "hat"], english, position, { answer: "hat" })).toBeNull();
});

test("with no rival that fits, the host keeps its word", () => {
  expect(evilWord([], english, opening(3), { letter: "e" })).toBeNull();
  expect(evilWord(["four"], english, opening(3), { letter: "e" })).toBeNull();
});

test.each([
  ["fr", "aeéoœsßT-"],
  ["hy", "աբգևօֆք"],
  ["tr", "Iıİia"],
])("in %s the engine accepts every word that the host takes", (lang, characters) => {
  const word = fc.string({ unit: fc.constantFrom(...characters), minLength: 3, maxLength: 3 });
  const alphabet = alphabetFor(lang, [characters]);
  const keys = [...alphabet.letters].filter((key) => `${characters}t`.includes(key));
  const list = fc.array(
    word.filter((text) => shapeOf(text).includes("_")),
    { minLength: 1, maxLength: 40, size: "max" },
  );
  const turns = fc.array(fc.oneof(fc.constantFrom(...keys), fc.constantFrom(...keys), fc.nat()));
  let swaps = 0;
  fc.assert(
    fc.property(list, turns, (rivals, moves) => {
      const rules = { maxMisses: 8, evil: true, alphabet };
      const events = [{ type: "round.started", word: rivals[0], mode: "list", rules }];
      for (const move of moves) {
        const guess = keys.includes(move)
          ? { type: "letter.guessed", letter: move }
          : { type: "answer.tried", answer: rivals[move % rivals.length] };
        if (!replay([...events, guess]).ok) continue;
        const { game } = replay(events);
        const { round } = viewOf(game);
        const wrong = (kind) =>
          round.attempts
            .filter((tried) => tried.kind === kind && !tried.hit)
            .map(({ text }) => text);
        const position = {
          pattern: patternOf(round),
          missed: wrong("letter").join(""),
          wrongAnswers: wrong("answer"),
          chancesLeft: round.chancesLeft,
        };
        const held = evilWord(rivals, alphabet, position, guess) ?? undefined;
        if (held && held !== game.context.round.word) swaps++;
        events.push({ ...guess, word: held });
        expect(replay(events).ok).toBe(true);
      }
    }),
    { numRuns: 100 },
  );
  expect(swaps).toBeGreaterThan(50);
});
