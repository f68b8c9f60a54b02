import type { CreateDriver } from "./driver.ts";
import { HANGMAN, Program } from "./program.ts";
import { argumentsFor, MENU_KEYS, readSight } from "./terminal-text.ts";

/** With six misses, the classic style tells the chances left by its picture alone. */
function chancesInPicture(board: string): number {
  const rowsUnderRope = (board.match(/^ {4}\|.*$/gm) ?? []).slice(1);
  const strokes = rowsUnderRope.map((row) => row.slice("    |".length)).join("");
  return 6 - strokes.replaceAll(" ", "").length;
}

/** `bin/hangman` on pipes. */
export const createDriver: CreateDriver = (folder) => {
  let program: Program;
  let printed = "";
  let board = "";

  async function answer(line?: string): Promise<void> {
    // The first line is only the echo.
    printed = (await program.answer(line)).replace(/^.*\n/, "");
    if (printed.includes("Word:")) board = printed;
  }

  return {
    open(table) {
      program = new Program(HANGMAN, argumentsFor(table, folder), folder);
      return answer();
    },
    choose: (item) => answer(MENU_KEYS[item]),
    enter: answer,
    async look() {
      const sight = readSight(printed, board);
      return { ...sight, chancesLeft: sight.chancesLeft ?? chancesInPicture(board) };
    },
    close: () => program.stop(),
  };
};
