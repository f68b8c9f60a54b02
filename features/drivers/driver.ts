import type { Screen } from "@hangman/engine";

/** The game that a scenario wants when the player chooses "Start game". */
export interface Table {
  /** One word is the secret. Several are the player's own list. */
  words: string[];
  clue?: string;
  lang?: string;
  misses?: number;
  evil?: boolean;
}

export type MenuItem = "How to play" | "Start game" | "Exit";

/** What a player can see. The board's fields are undefined where there is no board. */
export interface Sight {
  screen: Screen;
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

/** The whole contract between the rule scenarios and a front end. */
export interface Driver {
  /** Opens the game at its menu. */
  open(table: Table): Promise<void>;
  choose(item: MenuItem): Promise<void>;
  /** One character, or `=` and a whole answer. */
  enter(typed: string): Promise<void>;
  look(): Promise<Sight>;
  close(): Promise<void>;
}

/** Each module in this folder that is named after a front end exports one. */
export type CreateDriver = (folder: string) => Driver;
