import { expect, test } from "vitest";
import { COMMANDS } from "./commands.ts";
import { helpFor } from "./help.ts";

test("the help lists each command once", () => {
  const [commands] = helpFor("play").split("\nCommon options:");
  const listed = ["play", ...commands.match(/(?<=^ {2})[a-z]+/gm)];
  expect(listed.sort()).toEqual(Object.keys(COMMANDS).sort());
});

const optionsIn = (text) => text.match(/(?<=^ {2}--)[a-z-]+/gm);

test.each(Object.keys(COMMANDS))("the help on %s lists each of its options once", (name) => {
  const general = name === "play" ? ["ui", "help", "version"] : ["ui", "help"];
  expect(optionsIn(helpFor(name)).sort()).toEqual([...COMMANDS[name].options, ...general].sort());
});

test("many options stand under headings, and a few common ones first", () => {
  const sections = helpFor("match").split("\n\n").slice(2);
  expect(sections.map((section) => section.split("\n")[0])).toEqual([
    "Common options:",
    "Choosing words:",
    "Rules:",
    "Reading a list:",
    "Other options:",
  ]);
  expect(optionsIn(sections[0])).toEqual(expect.arrayContaining(["players", "words", "lang"]));
  expect(optionsIn(sections[0])).not.toContain("encoding");
  expect(helpFor("stats")).toContain("\nOptions:\n");
});
