import { existsSync } from "node:fs";
import { expect } from "vitest";
import { heardFromProgram, installSpeechProgram } from "../drivers/voices.ts";
import { expectOnScreen, lines, test } from "./sandbox.ts";
import { eventually, startServer } from "./serving-rooms.ts";

const objectsIn = ({ stdout }) => stdout.trim().split("\n").map(JSON.parse);

test("a spelling has no evil host", async ({ box }) => {
  expect(await box.run(["--spell", "--evil"])).toMatchObject({ code: 2, stdout: "" });
});

test("a word from --word is not shown, and ? gives its clue and then a letter", async ({ box }) => {
  const run = await box.run(
    ["--spell", "--word", "cat", "--clue", "Purrs", "--json"],
    lines("2, ?, ?"),
  );
  const notices = objectsIn(run).map(({ notice }) => notice?.text);
  expect(notices).toEqual([undefined, undefined, "Clue: Purrs", "The next letter is 'c'."]);
  expect(run.stdout).not.toContain('cat"');
});

test("a report and a review say how a word was misspelt", async ({ box }) => {
  await box.run(["match", "--spell", "--word", "friend"], lines("f, r, e, =freind, =friend"));
  const { words } = JSON.parse((await box.run(["report", "--json"])).stdout);
  expect(words[0].mistakes).toEqual([
    { text: "fre", count: 1 },
    { text: "freind", count: 1 },
  ]);
  const { stdout } = await box.run(["review"]);
  expect(stdout).toContain("This place needed 'i'.");
  expect(stdout).toContain("Where it went wrong: fre…, freind");
  expect(stdout).not.toMatch(/solver|chance of/);
});

test("single rounds go on through a list from one run to the next", async ({ box }) => {
  box.write("list.txt", "ox\ncat\nbird\n");
  const dealt = [];
  for (const typed of ["2, !, 2, !", "2, !, 2, !, 2, !"]) {
    const run = await box.run(["--words", "list.txt", "--in-order", "--json"], lines(typed));
    dealt.push(...objectsIn(run).flatMap(({ round }) => round?.word ?? []));
  }
  expect(dealt).toEqual(["ox", "cat", "bird", "ox", "cat"]);
});

test("what is spoken is only text", async ({ box }) => {
  installSpeechProgram(box.folder, true);
  await box.run(["--say", "--word", "cat", "--clue=-w $(touch made) [[k]]"], lines("2"));
  expect(heardFromProgram(box.folder)).toEqual(["cat", "-w $(touch made)   k  ", "cat"]);
  expect(existsSync(box.path("made"))).toBe(false);
});

test("in a terminal, line mode wipes the word off once it is covered", async ({ box }) => {
  const terminal = await box.inTerminal([
    "--plain",
    "--look",
    "--word",
    "otters hold hands when they sleep on the sea",
  ]);
  await terminal.press("2\r");
  await expectOnScreen(terminal, "otter");
  await terminal.press("\r");
  await expectOnScreen(terminal, "Guess:");
  expect((await terminal.text()).replace(/\s/g, "")).toMatch(/Misses:Guess:$/);
});

test("in a room the host's terminal speaks, and a player's gets no word", async ({ box }) => {
  installSpeechProgram(box.folder, true);
  box.write("list.txt", "otter\nbadger\n");
  const { site } = await startServer(box);
  const rules = ["--words=list.txt", "--spell", "--say", "--in-order", "--show=first"];
  const host = box.start(["host", "--server", site, "--json", ...rules]);
  await eventually(() => expect(host.stdout).toContain("lobby"));
  const { code } = JSON.parse(host.stdout.split("\n")[0]).room;
  const ann = box.start(["join", code, "--server", site, "--name", "Ann"]);
  const expectShown = (text) => eventually(() => expect(ann.stdout).toContain(text));
  await expectShown("You are in");
  host.child.stdin.write("start\n+\n");
  await expectShown("o____");
  ann.child.stdin.write("+\nt\n");
  await expectShown("ot___");
  await eventually(() => expect(heardFromProgram(box.folder)).toEqual(Array(4).fill("otter")));
  expect(ann.stdout).toContain("The host's device says the word.");
  expect(host.stdout + ann.stdout).not.toContain("otter");
});
