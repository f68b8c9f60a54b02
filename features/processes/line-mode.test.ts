import { once } from "node:events";
import { Readable } from "node:stream";
import { expect } from "vitest";
import {
  CONTROL_CHARACTER,
  expectEndedAndRestored,
  expectOnScreen,
  expectPrinted,
  lines,
  test,
} from "./sandbox.ts";

test.for([
  ["classic", "2, o", "_o o_"],
  ["mystery", "o", "_ O   O _"],
  ["detailed", "o", "_ o   o _"],
])("a phrase shows its spaces in the %s style", async ([style, typed, board], { box }) => {
  expect(await box.output(["--style", style, "--word", "go on"], lines(typed))).toContain(board);
});

test("lines may end as on Windows", async ({ box }) => {
  expectPrinted(await box.run(["--word", "cat"], "2\r\nc\r\na\r\nt"), "You win!");
});

test.for([
  [[], ""],
  [[], "2\na"],
  [["--length", "ask"], "2\n"],
  [["--style", "mystery"], ""],
  [["duel"], "cat\n"],
  [["guess"], "5\n"],
])("%j ends quietly when the input ends after %j", async ([args, input], { box }) => {
  expect(await box.run(args, input)).toMatchObject({ code: 0, stderr: "" });
});

test("a closed pipe is a quiet ending, though the input never ends", async ({ box }) => {
  const program = box.start([]);
  const endless = new Readable({ read: () => endless.push("1\n".repeat(1000)) });
  endless.pipe(program.child.stdin);
  await once(program.child, "output");
  program.child.stdout.destroy();
  expect({ code: await program.exitCode, stderr: program.stderr }).toEqual({ code: 0, stderr: "" });
});

test("a 20 MB line is refused without being echoed whole", async ({ box }) => {
  const run = await box.run(["--word", "cat"], `2\n${"x".repeat(20_000_000)}\n=cat\n`);
  expect(run.stdout.length).toBeLessThan(2000);
  expectPrinted(run, "is more than one letter", "You win!");
});

test("control characters never come back as escape codes", async ({ box }) => {
  const input = "\x1b[2J\n2\n\x1b]0;x\x07\n=\x1b[31mred\n?\n!\n";
  const run = await box.run(["--word", "c\x1b[1mat", "--clue", "\x1b[2Jpet"], input);
  expectPrinted(run, "You lose!");
  expect(run.stdout + run.stderr).not.toMatch(CONTROL_CHARACTER);
});

test.for([
  ["xterm", ["--plain"]],
  ["dumb", []],
])("in the terminal %s, %j writes no escape codes", async ([term, args], { box }) => {
  box.variables.TERM = term;
  const pty = await box.inTerminal(args);
  await pty.press("2\r");
  await expectOnScreen(pty, "Guess:");
  expect(pty.raw).not.toContain("\x1b");
  await pty.press("\x03");
  await expectEndedAndRestored(pty, 130);
});
