import type { CreateDriver } from "./driver.ts";
import { HANGMAN } from "./program.ts";
import { Pty } from "./pty.ts";
import { argumentsFor, MENU_KEYS, readSight } from "./terminal-text.ts";

/** `bin/hangman` in a pseudo-terminal of 80×24. */
export const createDriver: CreateDriver = (folder) => {
  let pty: Pty;
  return {
    open(table) {
      pty = new Pty(HANGMAN, argumentsFor(table, folder), folder);
      return pty.started();
    },
    choose: (item) => pty.press(MENU_KEYS[item]),
    enter: (typed) => pty.press(typed.startsWith("=") ? `${typed}\r` : typed),
    async look() {
      const sight = readSight(await pty.text());
      const words = sight.word?.split("   ").map((word) => word.replaceAll(" ", ""));
      return { ...sight, word: words?.join(" ") };
    },
    close: () => pty.stop(),
  };
};
