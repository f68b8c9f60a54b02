import type { Screen } from "@hangman/engine";

/** The words and rules that a scenario has chosen. */
export interface Choices {
  /** One word is the secret. Several are the player's own list. */
  words: string[];
  clue?: string;
  /** Shown from the start. */
  clues?: boolean;
  lang?: string;
  misses?: number;
  evil?: boolean;
  strictAccents?: boolean;
  givesArticles?: boolean;
  spell?: boolean;
  say?: boolean;
  look?: boolean;
  show?: "first" | "ends" | "vowels";
  inOrder?: boolean;
  /** The device has a voice, which is a stand-in. */
  hasVoice?: boolean;
}

export interface MatchChoices {
  players?: string[];
  rounds?: number;
  seconds?: number;
  survival?: boolean;
}

/** Something to play besides "Start game". A match is of the words that the game was opened with. */
export type Outing =
  | ({ to: "match" | "duel" } & MatchChoices)
  | { to: "daily" | "practice" }
  | { to: "link"; code: string };

export type MenuItem = "How to play" | "Start game" | "Exit";

/** What a player can see. The board's fields are undefined where there is no board. */
export interface Sight {
  /** Only as far as the synopsis names it. */
  screen?: Screen;
  /** The items of the menu on offer, in order. */
  menu: string[];
  /** In lower case, as in `_a___a_`. */
  word?: string;
  /** Wrong letters in the order tried, with a wrong answer in double quotes. */
  misses?: string[];
  chancesLeft?: number;
  /** Everything there is to read after the last action, messages included. */
  text: string;
}

/** The whole contract between the rule scenarios and a front end. It reports, and invents nothing. */
export interface Driver {
  /** Opens the game at its menu. */
  open(choices: Choices): Promise<void>;
  choose(item: MenuItem): Promise<void>;
  /** One character, or `=` and a whole answer. */
  enter(typed: string): Promise<void>;
  /**
   * Closes the game without warning, opens it again on the same saved data, and goes there, past
   * any opening screen. Gives what there was to read on the way.
   */
  goTo(outing: Outing): Promise<string>;
  /** By way of the menu, where there is one. */
  leaveAndResume(): Promise<void>;
  /** From a word's result in a match to whatever follows it. */
  goOn(): Promise<void>;
  setWord(word: string, clue?: string): Promise<void>;
  /** When a word is to be set. */
  endDuel(): Promise<void>;
  /** From a match's report. */
  playMissedWords(): Promise<void>;
  /** From a shared list's report. Gives the result code. */
  handIn(name: string): Promise<string>;
  /** Shows the class report over a text. */
  readResults(text: string): Promise<void>;
  /** Only a front end whose clock can be moved has this. With the others, a scenario waits. */
  skipTime?(seconds: number): Promise<void>;
  look(): Promise<Sight>;
  /** Only a front end with no key for it has this. With the others, a scenario types `+`. */
  hearAgain?(): Promise<void>;
  /** What the voice has said, part by part. */
  heard(): Promise<string[]>;
  /** All that has reached the player's side, shown or not: whole views, traffic, bytes or markup. */
  received(): Promise<string>;
  close(): Promise<void>;
}

/** Each module in this folder that is named after a front end exports one. */
export type CreateDriver = (folder: string) => Driver;
