import { memoryJournal } from "@hangman/journal";
import { Session, type SolverPort } from "@hangman/session";
import { connect } from "../workers/rpc.ts";
import { loadBank } from "./banks.ts";
import { browserJournal } from "./journal.ts";
import { currentSettings } from "./settings.ts";

export const solver = connect<SolverPort>(
  () => new Worker(new URL("../workers/solver.ts", import.meta.url), { type: "module" }),
);

export const savedRounds = browserJournal();

const ports = { loadBank, solver, now: () => new Date(), random: Math.random };
const saving = new Session({ ...ports, journal: savedRounds });
const forgetful = new Session({ ...ports, journal: memoryJournal() });

/** With saving turned off, no saved round is read or written. */
export function currentSession(): Session {
  return currentSettings().saves ? saving : forgetful;
}
