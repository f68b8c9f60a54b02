import { expect, test } from "vitest";
import { COMMANDS } from "./commands.ts";
import { helpFor } from "./help.ts";

test("the help lists each command once", () => {
  const [commands] = helpFor("play").split("\nOptions:");
  const listed = ["play", ...commands.match(/(?<=^ {2})[a-z]+/gm)];
  expect(listed.sort()).toEqual(Object.keys(COMMANDS).sort());
});
