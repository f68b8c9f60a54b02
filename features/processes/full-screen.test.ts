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
