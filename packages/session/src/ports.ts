import type { Journal } from "@hangman/journal";
import type { LoadBank } from "@hangman/words";
import type { SolverPort } from "./solver-port.ts";

/** What an app lends to the session, which has no clock, randomness or storage of its own. */
export interface Ports {
  readonly journal: Journal;
  readonly loadBank: LoadBank;
  readonly solver: SolverPort;
  now(): Date;
  random(): number;
}
