import { parseCode } from "@hangman/challenge";
import { expect } from "vitest";
import { expectRefusal, lines, test } from "./sandbox.ts";

const HOMEWORK = { picture: "snowman", noAdvice: true };

async function challengeBy(box, ...args) {
  box.write("pets.txt", lines("cat, dog"));
  return parseCode((await box.run(["challenge", ...args])).stdout.trim());
}

test.for([
  ["--words pets.txt", HOMEWORK],
  ["--words pets.txt --advice --art gallows", { picture: "gallows" }],
  ["--words pets.txt --preset guessing", HOMEWORK],
  ["--words pets.txt --preset spelling", { ...HOMEWORK, spell: true, say: true, clues: true }],
  [
    "--misses 4 --words pets.txt --preset first-words --show ends",
    { ...HOMEWORK, pictureClues: true, say: true, noReading: true, misses: 4, show: "ends" },
  ],
  ["otter", {}],
] as const)("challenge %s", async ([args, rules], { box }) => {
  expect((await challengeBy(box, ...args.split(" "))).rules).toEqual(rules);
});

test("homework from a theme is ten of its words, with pictures for first words", async ({
  box,
}) => {
  const { title, entries } = await challengeBy(
    box,
    "--category",
    "animals",
    "--preset",
    "first-words",
  );
  expect(title).toBe("animals");
  expect(entries.map(({ clue }) => /^\p{Extended_Pictographic}/u.test(clue))).toEqual(
    Array(10).fill(true),
  );
});

test("a preset takes the place of a kept list's rules", async ({ box }) => {
  box.write("one.txt", lines("tent"));
  await box.run(["words", "one.txt", "--keep", "Camp", "--spell", "--show", "ends"]);
  const play = async (...args) =>
    (await box.run(["match", "--words", "Camp", ...args], lines("z"))).stdout;
  expect(await play()).toContain("t__t");
  const guessed = await play("--preset", "guessing");
  expect(guessed).toContain("Word:   ____\nMisses: z");
  expect(guessed).not.toContain("t__t");
});

test.for([
  ["--preset spelling --evil", "--evil cannot be used with --preset spelling."],
  ["match --advice --no-advice", "--advice cannot be used with --no-advice."],
  ["--preset hard", "first-words"],
  ["pack out.html --preset spelling", "--preset"],
])("%s is refused", async ([args, reason], { box }) => {
  expectRefusal(await box.run(args.split(" ")), reason);
});
