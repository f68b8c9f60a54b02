import { writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Choices, MenuItem, Outing, Sight } from "./driver.ts";
import { installSpeechProgram } from "./voices.ts";

export const MENU_KEYS: Record<MenuItem, string> = {
  "How to play": "1",
  "Start game": "2",
  Exit: "3",
};

export function argumentsFor(choices: Choices, folder: string): string[] {
  const { words, clue, clues, lang, misses, evil, strictAccents, givesArticles } = choices;
  const { spell, say, look, show, inOrder, hasVoice } = choices;
  const accents = strictAccents && "strict";
  const list = join(folder, "list.txt");
  writeFileSync(list, words.map((word) => (clue ? `${word}\t${clue}` : word)).join("\n"));
  if (say) installSpeechProgram(folder, hasVoice);
  const source = words.length === 1 ? { word: words[0], clue } : { words: list };
  const flags = {
    clues,
    evil,
    spell,
    say,
    look,
    "give-articles": givesArticles,
    "in-order": inOrder,
  };
  return Object.entries({ ...source, lang, misses, accents, show, ...flags })
    .filter(([, value]) => value)
    .map(([name, value]) => (value === true ? `--${name}` : `--${name}=${value}`));
}

export function argumentsForOuting(outing: Outing, chosen: string[]): string[] {
  if (outing.to === "link") return ["--code", outing.code];
  if (outing.to === "daily") return ["daily"];
  if (outing.to === "practice") return ["--practice"];
  const { to, survival, ...valued } = outing;
  const rules = Object.entries(valued).map(([name, value]) => `--${name}=${value}`);
  return [to, ...rules, ...(survival ? ["--survive"] : []), ...(to === "match" ? chosen : [])];
}

export function mailFile(text: string, folder: string): string {
  writeFileSync(join(folder, "mail.txt"), text);
  return "mail.txt";
}

const SCREENS = [
  ["goodbye", /Bye!/],
  ["won", /You win!/],
  ["lost", /You lose!|Not this time/],
  ["playing", /Guess:|to cover it:/],
  ["howto", /The goal of the game/],
  ["menu", /Please choose an option:/],
] as const;

/** Reads the synopsis' texts, which line mode and the full screen share. */
export function readSight(text: string, board = text): Sight {
  const field = (name: string) => new RegExp(`^ *${name}: *(.*)$`, "m").exec(board)?.[1];
  const chances = /(\d+) chances? left/.exec(board)?.[1];
  return {
    screen: SCREENS.find(([, sign]) => sign.test(text))?.[0],
    menu: [...text.matchAll(/\[\d\] (\w+(?: \w+)*)/g)].map(([, item]) => item),
    word: field("Word"),
    misses: field("Misses")?.split(", ").filter(Boolean),
    chancesLeft: chances === undefined ? undefined : Number(chances),
    text,
  };
}
