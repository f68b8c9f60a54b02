import assert from "node:assert/strict";
import { eventually, flowing } from "../drivers/looking.ts";

export const listed = (text) => text.split(", ");

export const sees = (world, check) => eventually(async () => check(await world.driver.look()));

export function reads(world, text) {
  return sees(world, (sight) => assert.ok(flowing(sight.text).includes(flowing(text)), sight.text));
}

/** A match shuffles its words, so each list has words of different lengths to tell them by. */
export async function wordInPlay(world) {
  let length: number;
  await sees(world, ({ screen, word }) => {
    assert.equal(screen, "playing");
    length = word.length;
  });
  return world.choices.words.find((word) => word.length === length);
}
