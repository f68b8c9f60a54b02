import type { Entry } from "@hangman/engine";
import type { Level } from "./levels.ts";

/** Reads a file of banks/, given its path there. Each app has its own way. */
export type LoadBank = (file: string) => Promise<string>;

/** The levels stand apart, so that the entries can be handed out as they are. */
export interface Bank {
  readonly entries: readonly Entry[];
  readonly levels: readonly Level[];
}

/** Rows of text, clue, category and level. This is on the way to the first round, so it is bare. */
function parseBank(tsv: string): Bank {
  const cells = tsv.split(/\t|\r?\n/);
  const entries: Entry[] = [];
  const levels: Level[] = [];
  for (let at = 0; at + 3 < cells.length; at += 4) {
    entries.push({ text: cells[at], clue: cells[at + 1], category: cells[at + 2] } as Entry);
    levels.push(cells[at + 3] as Level);
  }
  return { entries, levels };
}

const banksByLoader = new WeakMap<LoadBank, Map<string, Promise<Bank>>>();

export function joined(banks: readonly Bank[]): Bank {
  return {
    entries: banks.flatMap(({ entries }) => entries),
    levels: banks.flatMap(({ levels }) => levels),
  };
}

/** Those of the files that can be had without loading anything more. */
export async function banksAtHand(load: LoadBank, files: readonly string[]): Promise<Bank[]> {
  const reads = await Promise.allSettled(files.map((file) => banksByLoader.get(load)?.get(file)));
  return reads.flatMap((read) => (read.status === "fulfilled" && read.value) || []);
}

/** Reads and parses each file once. A failed read is tried again, as the network may be back. */
export function readBank(load: LoadBank, file: string): Promise<Bank> {
  const banks = banksByLoader.get(load) ?? new Map<string, Promise<Bank>>();
  banksByLoader.set(load, banks);
  let bank = banks.get(file);
  if (!bank) {
    bank = load(file).then(parseBank);
    banks.set(file, bank);
    bank.catch(() => banks.delete(file));
  }
  return bank;
}
