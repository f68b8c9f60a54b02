import { readFile } from "node:fs/promises";
import { memoryJournal, readHistory } from "@hangman/journal";
import { seededRandom } from "@hangman/words";
import { SimulatedClock } from "xstate";
import { createSession, DEFAULT_SETTINGS, localSolver, perform } from "../src/index.ts";

const loadBank = (file) => readFile(new URL(`../../words/banks/${file}`, import.meta.url), "utf8");
const random = seededRandom("tests");
let ticks = 0;

/** A session whose clock stands still. A list is named by its words, as in "cat dog". */
export function open({ settings = {}, inspect = undefined, ...own } = {}) {
  const clock = new SimulatedClock();
  const ports = {
    journal: memoryJournal(),
    loadBank,
    solver: localSolver(loadBank),
    openList: async (name) => ({
      title: "Mine",
      entries: name.split(" ").map((text) => ({ text, clue: null, category: null })),
    }),
    settings: () => ({ ...DEFAULT_SETTINGS, ...settings }),
    now: () => new Date(Date.UTC(2026, 2, 14, 12) + clock.now() + ticks++),
    random,
    ...own,
  };
  const session = createSession(ports, { clock, inspect });
  const run = (type, fields = {}) => perform(session, { type, ...fields });
  async function type(...inputs) {
    for (const typed of inputs) await run("move", { typed });
    return session.view();
  }
  return { ...session, session, ports, journal: ports.journal, clock, run, type };
}

export async function playing(list, own = {}) {
  const player = open({ ...own, settings: { list, ...own.settings } });
  await player.run("start");
  return player;
}

/** A journal whose writes fail while `isFailing`. */
export function unreliable(journal) {
  const append = (...args) =>
    flaky.isFailing ? Promise.reject(new Error("It is full.")) : journal.append(...args);
  const flaky = { ...journal, isFailing: false, append };
  return flaky;
}

export const never = () => new Promise(() => {});

export async function guessesIn(journal) {
  const { rounds, problems } = await readHistory(journal);
  return [...problems, ...rounds.map(({ guesses }) => guesses)];
}

/** Gives up every word of a match, and gives them in order. */
export async function wordsOfMatch(player) {
  while (!player.view().report) {
    // This loop never yields to a timer, so no test's time limit would end it.
    const { match, feedback } = player.view();
    if (!match) throw new Error(`No match is open: ${JSON.stringify(feedback)}`);
    await player.type("!");
    await player.run("next");
  }
  return player.view().match.results.map(({ word }) => word);
}
