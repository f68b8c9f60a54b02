import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  alphabetFor,
  cleanText,
  newGame,
  parseWish,
  patternOf,
  replay,
  spell,
  step,
  viewOf,
  whyRefused,
  whyUnplayable,
} from "../index.ts";

fc.configureGlobal({ seed: 2026, numRuns: 200 });

const started = (word, { lang = "en", maxMisses = 6, evil = false } = {}) => ({
  type: "round.started",
  word,
  mode: "word",
  rules: { maxMisses, evil, alphabet: alphabetFor(lang, [word]) },
});
const guess = (letter, word) => ({ type: "letter.guessed", letter, word });

/** Plays like a front end, and returns each state with the events accepted up to it. */
function play(start, inputs) {
  let now = { game: step(newGame(), start), events: [start] };
  const history = [now];
  for (const input of inputs) {
    const command = parseWish(input, viewOf(now.game).round);
    const game = command.type === "advice.wanted" ? null : step(now.game, command);
    now = game ? { game, events: [...now.events, command] } : { ...now, refused: command };
    history.push(now);
  }
  return history;
}
const finalRound = (start, inputs) => viewOf(play(start, inputs).at(-1).game).round;

const langs = fc.constantFrom("en", "fr", "es", "de", "fi", "tr", "ru", "el", "vi", "pa");
const unit = fc.constantFrom(..."abcdeIiéñößœ Жйσς-9");
const words = fc
  .oneof(fc.string({ unit, maxLength: 12 }), fc.string({ unit: "grapheme", maxLength: 6 }))
  .map(cleanText)
  .filter((word) => !whyUnplayable(word));
const starts = fc
  .record({ word: words, lang: langs, maxMisses: fc.integer({ min: 1, max: 26 }) })
  .map(({ word, ...rules }) => started(word, rules));
const inputs = fc.array(
  fc.oneof(
    { arbitrary: unit, weight: 8 },
    fc.string(),
    words.map((word) => `=${word}`),
  ),
  { maxLength: 25 },
);

describe("for any round", () => {
  test("replay equals play at every prefix", () => {
    fc.assert(
      fc.property(starts, inputs, (start, typed) => {
        for (const { game, events } of play(start, typed)) {
          const stored = JSON.parse(JSON.stringify(events));
          expect(viewOf(replay(stored).game)).toEqual(viewOf(game));
        }
      }),
    );
  });

  test("refused input has a reason and changes nothing", () => {
    fc.assert(
      fc.property(starts, inputs, (start, typed) => {
        for (const { game, events, refused } of play(start, typed)) {
          if (!refused || refused.type === "advice.wanted") continue;
          expect(whyRefused(game, refused)).not.toBeNull();
          expect(game.context).toEqual(replay(events).game.context);
        }
      }),
    );
  });

  test("the view never holds an unrevealed letter", () => {
    const hidden = fc.stringMatching(/^[k-z]{3}$/);
    const known = fc.array(fc.constantFrom(..."abcdefghij?"));
    fc.assert(
      fc.property(hidden, hidden, known, (one, other, typed) => {
        const seen = (secret) => finalRound(started(`ab${secret}`, { maxMisses: 26 }), typed);
        expect(seen(one)).toEqual(seen(other));
      }),
    );
  });

  test("trying every key ends it", () => {
    fc.assert(
      fc.property(starts, (start) => {
        expect(finalRound(start, [...start.rules.alphabet.letters]).outcome).not.toBe("unfinished");
      }),
    );
  });

  test("it can be won from its own keyboard, or with its own word as the answer", () => {
    fc.assert(
      fc.property(starts, (start) => {
        const keys = spell(start.word, start.rules.alphabet).flatMap((glyph) => [...glyph.keys]);
        expect(finalRound(start, keys)).toMatchObject({ outcome: "won", misses: 0 });
        expect(finalRound(start, [`=${start.word}`])).toMatchObject({ outcome: "won", misses: 0 });
      }),
      { numRuns: 1000 },
    );
  });
});

describe("a record that could not have happened is reported with its position", () => {
  const evil = started("cat", { evil: true });
  test.each([
    [[guess("a")], 0, "no-round"],
    [[started("cat", { maxMisses: 27 })], 0, "bad-limit"],
    [[{ ...started("cat"), word: "кот" }], 0, "unwinnable"],
    [[started("cat"), guess("a"), guess("a")], 2, "repeated-letter"],
    [[started("a"), guess("a"), guess("b")], 2, "no-round"],
    [[started("a"), guess("a"), started("b")], 2, "out-of-turn"],
    [[started("cat"), { type: "hint.given", hint: { kind: "clue" } }], 1, "no-clue"],
    [[started("cat"), guess("a", "dog")], 1, "contradiction"],
    [[evil, guess("a", "bird")], 1, "contradiction"],
    [[evil, guess("o"), guess("t", "dog")], 2, "contradiction"],
    [[evil, { type: "answer.tried", answer: "dog" }, guess("t", "dog")], 2, "contradiction"],
  ])("case %#", (events, position, reason) => {
    expect(replay(events)).toEqual({ ok: false, position, reason });
  });

  test("but an evil host may swap to a word that agrees", () => {
    const { game } = replay([evil, guess("a", "dog"), guess("o", "dog")]);
    expect(viewOf(game).round.misses).toBe(1);
    expect(patternOf(viewOf(game).round)).toBe("_o_");
  });
});

describe("alphabets", () => {
  test.each([
    ["tr", "ILIK", "I", "ı_ı_"],
    ["tr", "İzmir", "İ", "i__i_"],
    ["el", "ΣΟΦΟΣ", "σ", "σ___ς"],
    ["el", "ήλιος", "η", "ή____"],
    ["ru", "чайки", "и", "____и"],
    ["ru", "ёжик", "е", "ё___"],
    ["de", "Straße", "s", "s___ß_"],
    ["en", "Łódź", "l", "ł___"],
    ["da", "æble", "e", "___e"],
    ["fr", "élève", "e\u0301", "é_è_e"],
  ])("in %s, %s after %s shows %s", (lang, word, letter, shown) => {
    expect(patternOf(finalRound(started(word, { lang }), [letter]))).toBe(shown);
  });

  test("the keys that a foreign word adds do not give it away", () => {
    expect(alphabetFor("en", ["кот"]).letters).toBe(alphabetFor("en", ["мышь"]).letters);
    expect(alphabetFor("en", ["þing"]).letters).toBe(alphabetFor("en", ["siŋ"]).letters);
  });
});
