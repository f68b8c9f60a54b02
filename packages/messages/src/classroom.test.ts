import { classReport } from "@hangman/classroom";
import { expect, test } from "vitest";
import { resultCode } from "../../classroom/testing/codes.ts";
import { pupilNames, workNote, workScore } from "./classroom.ts";
import "./index.ts";

test("a word that was won after a misspelling is noted beside the score", async () => {
  const tries = { cat: "kat", dog: "dok" };
  const text = resultCode("Ann", { spell: true, tries, loses: ["dog"] });
  const [week] = (await classReport([{ text }], [])).weeks;
  const work = week.works.get("Ann");
  expect([workScore(work), workNote(week, work)]).toEqual(["1/2", "1 misspelt"]);
});

test("names that hold a comma can be told apart", () => {
  expect(pupilNames(["Ann", "Ben"])).toBe("Ann, Ben");
  expect(pupilNames(["Lee, Ann", "Ben"])).toBe("Lee, Ann; Ben");
});
