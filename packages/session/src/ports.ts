import type { Entry, Rules } from "@hangman/engine";
import type { Journal } from "@hangman/journal";
import type { LoadBank } from "@hangman/words";
import type { Settings } from "./settings.ts";
import type { SolverPort } from "./solver/port.ts";

/** What it leaves out of its language and rules is taken from the settings. */
export interface OwnList extends Rules<"list"> {
  readonly lang?: string;
  readonly title: string | null;
  readonly entries: readonly Entry[];
}

/** What an app lends to the session, which has no clock, randomness or storage of its own. */
export interface Ports {
  readonly journal: Journal;
  readonly loadBank: LoadBank;
  readonly solver: SolverPort;
  /** Takes what `Settings.list` holds. Throws an InputError if the list cannot be had. */
  openList(name: string): Promise<OwnList>;
  /** Asked whenever words are dealt, so that a change counts from the next round. */
  settings(): Settings;
  /** When a timed match went out of sight, in milliseconds since 1970. It is 0 if that is not known. */
  lastSeen?(id: string): Promise<number>;
  now(): Date;
  random(): number;
}
