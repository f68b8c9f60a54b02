import type { CreateDriver } from "./driver.ts";
import { HANGMAN, Program } from "./program.ts";
import {
  argumentsFor,
  argumentsForOuting,
  MENU_KEYS,
  mailFile,
  readSight,
} from "./terminal-text.ts";
import { heardFromProgram } from "./voices.ts";

/** With six misses, the classic style tells the chances left by its picture alone. */
function chancesInPicture(board: string): number {
  const rowsUnderRope = (board.match(/^ {4}\|.*$/gm) ?? []).slice(1);
  const strokes = rowsUnderRope.map((row) => row.slice("    |".length)).join("");
  return 6 - strokes.replaceAll(" ", "").length;
}

/** `bin/hangman` on pipes. */
export const createDriver: CreateDriver = (folder) => {
  let program: Program;
  let chosen: string[];
  let outing: string[];
  /** Where the answer to the last line begins. */
  let from = 0;

  async function launch(args: string[]): Promise<string> {
    await program?.stop();
    program = new Program(HANGMAN, args, folder);
    from = 0;
    return program.answer();
  }

  async function answer(line: string): Promise<void> {
    const start = program.stdout.length;
    await program.answer(line);
    // The first line is only the echo.
    from = program.stdout.indexOf("\n", start) + 1;
  }

  const printed = () => program.stdout.slice(from) + program.stderr;

  return {
    async open(choices) {
      chosen = argumentsFor(choices, folder);
      await launch(chosen);
    },
    choose: (item) => answer(MENU_KEYS[item]),
    enter: answer,
    async goTo(wanted) {
      outing = argumentsForOuting(wanted, chosen);
      const opening = await launch(outing);
      if (wanted.to === "practice" && !program.hasEnded) await answer(MENU_KEYS["Start game"]);
      return opening;
    },
    leaveAndResume: async () => void (await launch(["resume"])),
    async goOn() {
      // A duel's next question and a match's report come unasked.
      if (program.stdout.endsWith("for the next word: ")) await answer("");
      else if (/Score: \d+\s+Please choose/.test(printed())) await answer(MENU_KEYS["Start game"]);
    },
    setWord: (word, clue) => answer(clue ? `${word}\t${clue}` : word),
    endDuel: () => answer(""),
    playMissedWords: async () => void (await launch(["match", "--retry"])),
    handIn: async (name) => /^HR\S+/m.exec(await launch([...outing, "--name", name]))[0],
    readResults: async (text) => void (await launch(["report", mailFile(text, folder)])),
    heard: async () => heardFromProgram(folder),
    async look() {
      const boards = program.stdout.split(/^(?= {4}_{11}$)/m);
      const sight = readSight(printed(), boards.at(-1));
      return { ...sight, chancesLeft: sight.chancesLeft ?? chancesInPicture(boards.at(-1)) };
    },
    received: async () => program.stdout + program.stderr,
    close: () => program.stop(),
  };
};
