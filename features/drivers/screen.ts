import assert from "node:assert/strict";
import type { CreateDriver } from "./driver.ts";
import { eventually } from "./looking.ts";
import { HANGMAN } from "./program.ts";
import { Pty } from "./pty.ts";
import {
  argumentsFor,
  argumentsForOuting,
  MENU_KEYS,
  mailFile,
  readSight,
} from "./terminal-text.ts";
import { heardFromProgram } from "./voices.ts";

const [ENTER, ESC, DOWN] = ["\r", "\x1b", "\x1b[B"];

/** `bin/hangman` in a pseudo-terminal of 80×24. */
export const createDriver: CreateDriver = (folder) => {
  let pty: Pty;
  let chosen: string[];

  async function launch(args: string[], size = {}): Promise<void> {
    await pty?.stop();
    pty = new Pty(HANGMAN, args, folder, size);
    await pty.started();
  }

  async function shown(sign: RegExp): Promise<string> {
    await eventually(async () => assert.match(await pty.text(), sign));
    return pty.text();
  }

  async function setWord(typed: string): Promise<void> {
    await shown(/set a word/);
    await pty.press(typed + ENTER);
  }

  return {
    open(choices) {
      chosen = argumentsFor(choices, folder);
      return launch(chosen);
    },
    choose: (item) => pty.press(MENU_KEYS[item]),
    async enter(typed) {
      const asksFirst = typed === "!" && (await pty.text()).includes("Daily puzzle");
      await pty.press(typed.startsWith("=") ? typed + ENTER : typed);
      if (asksFirst) await shown(/no second try/).then(() => pty.press(`yes${ENTER}`));
    },
    async goTo(outing) {
      const keys = { practice: "p", daily: "d", link: `c${ENTER}` }[outing.to];
      await launch(keys ? [] : argumentsForOuting(outing, chosen));
      if (keys) await pty.press(outing.to === "link" ? keys + outing.code + ENTER : keys);
      const opening = await shown(/Guess:|You (win|lose|won)|Space start|set a word|Nothing to/);
      if (opening.includes("Space start")) await pty.press(" ");
      return opening;
    },
    async leaveAndResume() {
      await pty.press(ESC);
      await shown(/Welcome to Hangman!/);
      await pty.press("r");
      await shown(/Guess:/);
    },
    goOn: () => pty.press(" "),
    setWord: (word, clue) => setWord(clue ? `${word}\t${clue}` : word),
    endDuel: () => setWord(""),
    playMissedWords: () => pty.press("m"),
    async handIn(name) {
      await pty.press(`+${name}${ENTER}`);
      const text = await shown(/Send this result code[\s\S]*Copied/);
      return /HR[\s\dA-Z-]+?(?=\s*Copied)/.exec(text)[0].replace(/\s/g, "");
    },
    async readResults(text) {
      await launch([], { rows: 40 });
      await pty.press(`c${DOWN}${DOWN}${ENTER}${mailFile(text, folder)}${ENTER}`);
    },
    heard: async () => heardFromProgram(folder),
    async look() {
      const sight = readSight(await pty.text());
      const words = sight.word?.split("   ").map((word) => word.replaceAll(" ", ""));
      return { ...sight, word: words?.join(" ").toLowerCase() };
    },
    // Only the cells that change are sent, so a word can be on a screen and not in the bytes.
    received: async () => [await pty.text(), ...pty.screens, pty.raw].join("\n"),
    close: () => pty.stop(),
  };
};
