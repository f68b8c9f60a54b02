import { createHash } from "node:crypto";
import { expect, vi } from "vitest";
import { KeptPty } from "../drivers/kept-pty.ts";
import { Pty } from "../drivers/pty.ts";
import { expectEndedAndRestored, expectOnScreen, test } from "./sandbox.ts";

const [ENTER, ESCAPE, BACKSPACE] = ["\r", "\x1b", "\x7f"];
const NEVER_GUESSES = {
  Up: "\x1b[A",
  Down: "\x1bOB",
  F1: "\x1bOP",
  F5: "\x1b[15~",
  "Alt+Shift+Up": "\x1b[1;10A",
  "Alt+a": "\x1ba",
  "Ctrl+A": "\x01",
};

async function press(pty, ...keys) {
  for (const key of keys) await pty.press(key);
}

test("arrows, function keys and combinations are never guesses", async ({ box }) => {
  const pty = await box.inTerminal(["--word", "cab", "--misses", "1"]);
  await press(pty, "2", ...Object.values(NEVER_GUESSES), "c");
  await expectOnScreen(pty, "Word: c _ _");
  await expectOnScreen(pty, "1 chance left");
});

test("a letter and its separate accent are one guess", async ({ box }) => {
  const pty = await box.inTerminal(["--lang", "fr", "--word", "été"]);
  await press(pty, "2", "e\u0301");
  await expectOnScreen(pty, "Yes, 'e' appears 2 times.");
});

test("an answer can be corrected, or left", async ({ box }) => {
  const pty = await box.inTerminal(["--word", "cat", "--misses", "1"]);
  await press(pty, ..."2=d", ESCAPE, ..."=cax", BACKSPACE, "t", ENTER);
  await expectOnScreen(pty, "You win!");
});

test.for([
  ["SIGINT", 130],
  ["SIGTERM", 143],
  ["SIGHUP", 129],
])("the terminal is restored after %s", async ([signal, code], { box }) => {
  const pty = await box.inTerminal();
  pty.signal(signal);
  await expectEndedAndRestored(pty, code);
});

test.for([
  ["Ctrl+C", "\x03", 130],
  ["Ctrl+D", "\x04", 0],
])("the terminal is restored after %s", async ([, key, code], { box }) => {
  const pty = await box.inTerminal();
  await press(pty, "2", key);
  await expectEndedAndRestored(pty, code);
});

test("the terminal is restored after an error, which can then be read", async ({ box }) => {
  box.write(
    "fault.cjs",
    'process.on("SIGUSR2", () => { throw new Error("an unforeseen fault"); });',
  );
  box.variables.NODE_OPTIONS = "--require ./fault.cjs";
  const pty = await box.inTerminal();
  pty.signal("SIGUSR2");
  await expectEndedAndRestored(pty, 1);
  await expectOnScreen(pty, "an unforeseen fault");
});

test("a terminal that reports no size is taken for 80×24", async ({ box }) => {
  const pty = new KeptPty("sh", ["-c", "stty rows 0 cols 0; exec ./hangman"], box.folder);
  box.started.push(pty);
  await expectOnScreen(pty, "Welcome to Hangman!");
  expect((await pty.text()).split("\n")[0]).toHaveLength(80);
});

test("the numeric keypad chooses, types and enters", async ({ box }) => {
  const pty = await box.inTerminal(["--word", "route 66"]);
  await press(pty, "\x1bOq");
  await expectOnScreen(pty, "The goal of the game");
  await press(pty, "\x1bOr", "\x1bOX", ..."route ", "\x1bOv", "\x1bOv", "\x1bOM");
  await expectOnScreen(pty, "You win!");
});

test.for([
  ["c", "Challenge", "Paste the code"],
  ["h", "History", "step 0 of"],
  ["o", "Options", "File:"],
  ["m", "Match", "Word 1 of 10"],
  ["s", "Statistics", "Welcome to Hangman!"],
])("the first Enter after %s on the menu counts", async ([key, opened, next], { box }) => {
  await box.play("cat", "!");
  const pty = await box.inTerminal();
  await press(pty, key);
  await expectOnScreen(pty, opened);
  await press(pty, ENTER);
  await expectOnScreen(pty, next);
});

test.for(
  ["🐱", "⭐", "⏰"].flatMap((emoji) => [
    [emoji, 1],
    [emoji, 2],
  ]),
)(
  "a clue with %s keeps its letters where that takes %i columns",
  async ([emoji, columns], { box }) => {
    const clue = `A pet ${emoji} that purrs`;
    const pty = await box.inTerminal(["--word", "cat", "--clues", "--clue", clue]);
    if (columns === 2) pty.widenEmoji();
    for (const [key, sign] of [
      ["2", "Guess:"],
      ["z", "5 chances"],
      ["!", "You lose!"],
    ]) {
      await press(pty, key);
      await expectOnScreen(pty, sign);
      await expectOnScreen(pty, `Clue: ${clue} Word:`);
    }
    await press(pty, ESCAPE);
    await expectOnScreen(
      pty,
      "=== Please choose an option: [1] How to play [2] Start game [3] Exit Enter",
    );
    expect(await pty.text()).not.toMatch(/pet|purrs/);
  },
);

async function longCode(box) {
  const word = (seed) =>
    createHash("sha256")
      .update(`${seed}`)
      .digest("base64")
      .replace(/[^a-z]/g, "");
  box.write(
    "long.txt",
    Array.from(
      { length: 200 },
      (_, seed) => `a${word(seed)}\t${word(seed + 200)} ${word(seed + 400)}`,
    ).join("\n"),
  );
  const [code] = (await box.output(["challenge", "--words", "long.txt"])).split("\n");
  expect(code.length).toBeGreaterThan(7000);
  return code;
}

const wrapped = (code) => code.match(/.{1,72}/g).join("\r");

test.for([
  ["in brackets", (pty, code) => pty.paste(code)],
  ["wrapped, in brackets", (pty, code) => pty.paste(`${wrapped(code)}\n`)],
  ["bare", (pty, code) => pty.press(code)],
  ["wrapped and bare", (pty, code) => pty.press(wrapped(code))],
])("a long code that is pasted %s plays, with few redraws", async ([, paste], { box }) => {
  const code = await longCode(box);
  const pty = await box.inTerminal();
  await press(pty, "c", ENTER);
  await expectOnScreen(pty, "Code:");
  const before = pty.raw.length;
  await paste(pty, code);
  await press(pty, ENTER);
  await expectOnScreen(pty, "Space start");
  expect(pty.raw.length - before).toBeLessThan(code.length);
});

test("a sentence is no guesses, even where pastes are not marked", async ({ box }) => {
  const pty = await box.inTerminal(["--word", "cat"]);
  await press(pty, "2", "the quick brown fox\rjumps");
  await expectOnScreen(pty, "Pasted text is not played");
  await expectOnScreen(pty, "6 chances left");
});

test("a paste on the menu opens nothing", async ({ box }) => {
  const pty = await box.inTerminal();
  await pty.paste("3 or so");
  await expectOnScreen(pty, "Please choose 1, 2 or 3.");
});

test("a double click does not also press what its first half opens", async ({ box }) => {
  const pty = await box.inTerminal(["--word", "cat"]);
  await pty.click("options");
  await expectOnScreen(pty, "Options");
  await pty.click("Picture", 2);
  await expectOnScreen(pty, "Picture · 1/6");
});

test("the mouse is the terminal's own while a code can be selected", async ({ box }) => {
  const pty = await box.inTerminal();
  expect(pty.terminal.modes.mouseTrackingMode).toBe("vt200");
  await press(pty, "c", "j", ENTER, "cat", ENTER, ENTER);
  await expectOnScreen(pty, "Send this code");
  expect(pty.terminal.modes.mouseTrackingMode).toBe("none");
});

test.for([
  ["Ctrl+Z", (pty) => pty.press("\x1a"), "normal"],
  ["SIGTSTP", (_, pid) => process.kill(pid, "SIGTSTP"), "normal"],
  ["SIGSTOP", (_, pid) => process.kill(pid, "SIGSTOP"), "alternate"],
])("after %s and fg the round is drawn again", async ([, stop, buffer], { box }) => {
  const pty = new Pty("bash", ["--norc", "-i"], box.folder, { env: { HISTFILE: "" } });
  box.started.push(pty);
  await pty.started();
  await press(pty, "sh -c 'echo $$ > pid; exec ./hangman --word cat'\r");
  await expectOnScreen(pty, "Welcome to Hangman!");
  await press(pty, "2", "a");
  await expectOnScreen(pty, "Word: _ a _");
  const pid = Number(box.read("pid"));
  expect(pid).toBeGreaterThan(0);
  await stop(pty, pid);
  await expectOnScreen(pty, "Stopped");
  expect(pty.terminal.buffer.active.type).toBe(buffer);
  pty.resize(60, 20);
  await press(pty, "fg\r");
  await expectOnScreen(pty, "Word: _ a _");
  await vi.waitFor(async () => expect(await pty.text()).toMatch(/^── Hangman .{49}\n/), 20_000);
  await press(pty, "c");
  await expectOnScreen(pty, "Word: c a _");
});

test.for([40, 80])("a long phrase shifts no column of the history at %i", async (cols, { box }) => {
  await box.play("cat", "!");
  await box.play("a bird in the hand is worth two in the bush and more", "!");
  const pty = await box.inTerminal();
  pty.resize(cols, 24);
  await press(pty, "h");
  await expectOnScreen(pty, "History");
  const rows = (await pty.text()).split("\n").filter((row) => row.includes("0/6"));
  expect(rows).toHaveLength(2);
  expect(rows[0].indexOf("0/6")).toBe(rows[1].indexOf("0/6"));
});

/** Of xterm's cube of 6×6×6 colours, by WCAG's formula. */
function luminance(colour) {
  const levels = [36, 6, 1].map(
    (step) => [0, 95, 135, 175, 215, 255][Math.floor((colour - 16) / step) % 6],
  );
  const [red, green, blue] = levels.map((level) => level && ((level / 255 + 0.055) / 1.055) ** 2.4);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

test("every colour can be read on white and on black", async ({ box }) => {
  const pty = await box.inTerminal(["--word", "cat"]);
  await press(pty, ..."2az!");
  await expectOnScreen(pty, "You lose!");
  const colours = new Set(pty.raw.match(/(?<=38;5;)\d+/g));
  expect(colours.size).toBe(4);
  for (const light of [...colours].map(luminance)) {
    expect(Math.min(1.05 / (light + 0.05), (light + 0.05) / 0.05)).toBeGreaterThan(3.9);
  }
});
