import { expectOnScreen, expectPrinted, lines, test } from "./sandbox.ts";

test("choosing a category with the picker", async ({ box }) => {
  const pty = await box.inTerminal();
  await pty.pressEach("o, Down, Down, Enter, b, Enter");
  await expectOnScreen(pty, "Category birds");
  await pty.pressEach("Esc, 2");
  await expectOnScreen(pty, "birds ──");
  await expectOnScreen(pty, "Guess:");
});

test("a list that cannot be read leaves the options as they were", async ({ box }) => {
  const pty = await box.inTerminal();
  await pty.pressEach("o, Up, Enter");
  await pty.typeLine("missing.txt");
  await expectOnScreen(pty, "missing.txt: There is no such file");
  await pty.pressEach("Esc");
  await expectOnScreen(pty, "Words built-in");
});

test("a typo in a list's path stays to be corrected", async ({ box }) => {
  box.write("pets.txt", lines("cat, dog"));
  const pty = await box.inTerminal();
  await pty.pressEach("o, Enter");
  await pty.typeLine("pets.txy");
  await expectOnScreen(pty, "File: pets.txy");
  await pty.pressEach("Backspace, t, Enter");
  await expectOnScreen(pty, "Words pets");
});

test.for(["'my pets.txt'", "my\\ pets.txt", "~/my pets.txt"])(
  "the path %s is read as a shell would read it",
  async (path, { box }) => {
    box.write("my pets.txt", lines("cat, dog"));
    box.variables.HOME = box.folder;
    const pty = await box.inTerminal();
    await pty.pressEach("t, Enter");
    await pty.typeLine(path);
    await expectOnScreen(pty, "Words from your list: my pets");
  },
);

test("a teacher finds how to play live, and Esc goes back one step at a time", async ({ box }) => {
  const pty = await box.inTerminal();
  await pty.pressEach("t, End, Enter");
  await expectOnScreen(pty, "hangman serve --host 0.0.0.0");
  await pty.pressEach("Esc");
  await expectOnScreen(pty, "> Play live with a class");
  expectPrinted(await box.run(["--help"]), "homework");
});

test("Esc from a duel's clue goes back to the word", async ({ box }) => {
  const pty = await box.inTerminal(["duel"]);
  await pty.pressEach("o, x, Tab");
  await expectOnScreen(pty, "Add a clue");
  await pty.pressEach("Esc");
  await expectOnScreen(pty, "set a word (hidden):");
});

test("setting up a match for two teams", async ({ box }) => {
  const pty = await box.inTerminal();
  await pty.pressEach("m, Down, Enter");
  await pty.typeLine("Reds, reds");
  await expectOnScreen(pty, 'Two players are named "reds".');
  await pty.typeLine("Reds, Blues");
  await pty.pressEach("End, Enter, Down, Down, Enter, End, Enter, Esc");
  await expectOnScreen(pty, "Way to play Guessing game");
  await pty.pressEach("S, Enter");
  await expectOnScreen(pty, "Word 1 of 10 · Reds to guess");
  await expectOnScreen(pty, "s left");
  await pty.pressEach("!, End");
  await expectOnScreen(pty, "Nobody wins.");
  await pty.pressEach("Esc, h");
  await expectOnScreen(pty, "Match 0/10 finished");
});

test("changing the language keeps my level, and only levels with words are on offer", async ({
  box,
}) => {
  let pty = await box.inTerminal(["--level", "easy"]);
  await pty.pressEach("o, Down, Enter, Down, Down, Enter");
  await expectOnScreen(pty, "Language Deutsch Category any Level easy");
  box.write("one.txt", lines("cat"));
  pty = await box.inTerminal(["--words", "one.txt"]);
  await pty.pressEach("o, Down, Down, Down, Enter");
  await expectOnScreen(pty, "Level · 1/2");
});

test("moving through lists with j, k and q", async ({ box }) => {
  const pty = await box.inTerminal();
  await pty.pressEach("o, j, j, j, k");
  await expectOnScreen(pty, "> Category");
  await pty.pressEach("q, s");
  await expectOnScreen(pty, "Statistics");
  await pty.pressEach("q");
  await expectOnScreen(pty, "Welcome to Hangman!");
});

test("the options fold away what few need, and hide what English has no use for", async ({
  box,
}) => {
  const pty = await box.inTerminal();
  await pty.pressEach("o");
  await expectOnScreen(pty, "Evil host off More settings");
  await pty.pressEach("End, Enter");
  await expectOnScreen(pty, "Evil host off > Spell it off");
  await pty.pressEach("Enter, Esc, o");
  await expectOnScreen(pty, "Evil host off Spell it on");
});
