import { createSession, DEFAULT_SETTINGS, localSolver, perform } from "@hangman/session";
import { diskJournal } from "../../apps/cli/src/storage/journal/disk-journal.ts";
import { type Row, ratioRow } from "./rows.ts";
import { interleave } from "./samples.ts";
import { newFolder } from "./scratch.ts";

const MATCHES = 10;
const MISSES = [..."abcdefghijklmnopqrstu"];
const GUESSES_AT_EARLIER_WORDS = 8;

/** Words that every one of `MISSES` misses. */
const ENTRIES = Array.from({ length: 70 }, (_, index) => ({
  text: (125 + index).toString(5).replace(/\d/g, (digit) => "vwxyz".charAt(Number(digit))),
  clue: null,
  category: null,
}));

const noBank = (): Promise<string> => Promise.reject(new Error("The match has its own words."));

/** Plays a match up to a word, and gives what times one more guess at it. */
async function matchAt(word: number): Promise<() => Promise<number>> {
  const session = createSession({
    journal: diskJournal(newFolder()),
    loadBank: noBank,
    solver: localSolver(noBank),
    openList: async () => ({ title: "Long", entries: ENTRIES }),
    settings: () => ({ ...DEFAULT_SETTINGS, list: "Long", misses: 26 }),
    now: () => new Date(),
    random: Math.random,
  });
  await perform(session, { type: "match" });
  for (let earlier = 1; earlier < word; earlier += 1) {
    for (const typed of [...MISSES.slice(0, GUESSES_AT_EARLIER_WORDS), "!"]) {
      await perform(session, { type: "move", typed });
    }
    await perform(session, { type: "next" });
  }
  const letters = [...MISSES];
  return async () => {
    const start = performance.now();
    const view = await perform(session, { type: "move", typed: letters.shift() ?? "" });
    const ms = performance.now() - start;
    const isMeasured = view.feedback?.kind === "miss" && view.match?.position === word;
    if (!isMeasured || view.warnings.length > 0)
      throw new Error(`No guess was saved at word ${word}.`);
    return ms;
  };
}

export async function benchLongMatch(): Promise<Row[]> {
  const [early, late]: [number[], number[]] = [[], []];
  for (let match = 0; match < MATCHES; match += 1) {
    const guesses = { early: await matchAt(2), late: await matchAt(60) };
    const times = await interleave(MISSES.length - 1, guesses);
    early.push(...times.early);
    late.push(...times.late);
  }
  return [ratioRow("A guess at the 60th word, against the 2nd", late, early, 1.2)];
}
