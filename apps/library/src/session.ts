import { type Journal, memoryJournal } from "@hangman/journal";
import {
  localSolver,
  type OwnList,
  parseSettings,
  type Session,
  type Settings,
  createSession as sessionOn,
} from "@hangman/session";
import { loadBank } from "./banks.ts";

export interface SessionOptions {
  /** Read whenever words are dealt. One that makes no sense takes its default. */
  readonly settings?: Partial<Omit<Settings, "list">>;
  /** Takes the place of the built-in words. `readList` gives one. */
  readonly list?: OwnList;
  /** By default, logs are kept in memory. */
  readonly journal?: Journal;
  readonly now?: () => Date;
  readonly random?: () => number;
}

/** A running session, at the menu. */
export function createSession(options: SessionOptions = {}): Session {
  const { list, journal = memoryJournal(), now = () => new Date(), random = Math.random } = options;
  return sessionOn({
    journal,
    now,
    random,
    loadBank,
    solver: localSolver(loadBank),
    settings: () => parseSettings(JSON.stringify({ ...options.settings, list: list && "own" })),
    openList: async () => list ?? { title: null, entries: [] },
  });
}
