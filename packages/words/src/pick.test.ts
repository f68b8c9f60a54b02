import { InputError } from "@hangman/engine";
import fc from "fast-check";
import { expect, test } from "vitest";
import { pickEntry, seededRandom } from "./index.ts";

const poolOf = (words: string[]) => words.map((text) => ({ text, clue: null, category: null }));
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `w${index}`);
const SEEDED = { seed: 4 };

function deal(words: string[], rounds: number, seed: string, between = () => [] as string[]) {
  const [pool, random] = [poolOf(words), seededRandom(seed)];
  const history: string[] = [];
  return Array.from({ length: rounds }, () => {
    const { text } = pickEntry(pool, history, random);
    history.push(text, ...between());
    return text;
  });
}

test("every pass deals each word once, whatever other lists are played in between", () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 30 }),
    fc.string(),
    fc.array(fc.constantFrom("cat", "dog"), { maxLength: 2 }),
    (size, seed, others) => {
      const words = numbered(size);
      const dealt = deal(words, size * 4, seed, () => others);
      for (let at = 0; at < dealt.length; at += size) {
        expect(dealt.slice(at, at + size).sort()).toEqual(words.toSorted());
      }
    },
  );
  fc.assert(property, SEEDED);
});

test("the last word never comes straight back, after any history", () => {
  const words = numbered(4);
  const history = fc.array(fc.constantFrom(...words), { minLength: 1, maxLength: 30 });
  const property = fc.property(history, fc.string(), (dealt, seed) => {
    expect(pickEntry(poolOf(words), dealt, seededRandom(seed)).text).not.toBe(dealt.at(-1));
  });
  fc.assert(property, { ...SEEDED, numRuns: 500 });
});

test("a word listed twice still comes once a pass", () => {
  const dealt = deal(["a", "b", "a", "c"], 6, "twice");
  expect([dealt.slice(0, 3).sort(), dealt.slice(3).sort()]).toEqual([
    ["a", "b", "c"],
    ["a", "b", "c"],
  ]);
});

test("a word added to a well-worn list comes next, and then waits its turn", () => {
  const history = ["a", "b", "a", "b", "a", "b"];
  const pool = poolOf(["a", "b", "new"]);
  expect(pickEntry(pool, history, () => 0).text).toBe("new");
  expect(pickEntry(pool, [...history, "new"], () => 0.99).text).toBe("b");
});

test("the first and last entries can be dealt", () => {
  const pool = poolOf(numbered(10));
  expect(pickEntry(pool, [], () => 0).text).toBe("w0");
  expect(pickEntry(pool, [], () => 1 - 2 ** -53).text).toBe("w9");
});

test("the one word left among 100,000 is found", () => {
  const words = numbered(100_000);
  const dealt = words.filter((word) => word !== "w77");
  expect(pickEntry(poolOf(words), dealt, seededRandom("last")).text).toBe("w77");
});

test("a fresh pool is not read through", () => {
  let reads = 0;
  const pool = new Proxy(poolOf(numbered(1000)), {
    get: (target, key) => {
      reads += 1;
      return Reflect.get(target, key);
    },
  });
  pickEntry(pool, ["other"], seededRandom("quick"));
  expect(reads).toBeLessThan(10);
});

test("an empty pool is refused", () => {
  expect(() => pickEntry([], [], Math.random)).toThrow(InputError);
});

test("a seed fixes the order, and neighbouring seeds spread evenly", () => {
  expect(deal(numbered(50), 20, "7")).toEqual(deal(numbered(50), 20, "7"));
  const firsts = numbered(5000).map((seed) => Math.floor(seededRandom(seed)() * 5));
  const counts = [0, 1, 2, 3, 4].map((fifth) => firsts.filter((first) => first === fifth).length);
  for (const count of counts) expect(Math.abs(count - 1000)).toBeLessThan(100);
});
