import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { firstRound, hangman, type Run, timePiped } from "./processes.ts";
import { count, duration, type Row, ratioRow } from "./rows.ts";
import { interleave } from "./samples.ts";
import { exportFile } from "./saved-rounds.ts";
import { newFolder } from "./scratch.ts";

export interface JournalPlan {
  readonly rounds: number;
  readonly turns: number;
  readonly limits: { readonly start: number; readonly stats: number };
}

export const TEN_THOUSAND: JournalPlan = {
  rounds: 10_000,
  turns: 21,
  limits: { start: 1.5, stats: 3 },
};
export const HUNDRED_THOUSAND: JournalPlan = {
  rounds: 100_000,
  turns: 21,
  limits: { start: 1.5, stats: 5 },
};

/** One guess, and then it is given up. */
const A_ROUND: Run = { ...firstRound(), input: "2\ne\n!\n" };

export async function benchJournal({ rounds, turns, limits }: JournalPlan): Promise<Row[]> {
  const home = newFolder();
  const withRounds = (run: Run): Promise<number> => timePiped({ ...run, home });
  const stats = hangman("stats");
  // As in real use, the folder has changed since the caches were last read.
  async function afterARound(run: Run): Promise<number> {
    await withRounds(A_ROUND);
    return withRounds(run);
  }

  const imported = await withRounds(hangman("import", await exportFile(rounds)));
  await withRounds({ ...hangman("stats", "--json"), ready: new RegExp(`"played": ?${rounds}\\b`) });
  const times = await interleave(turns, {
    startNone: () => timePiped(firstRound()),
    start: () => afterARound(firstRound()),
    statsNone: () => timePiped(stats),
    stats: () => afterARound(stats),
  });
  writeFileSync(join(home, "rounds", "notes.txt"), "");
  const syncedStart = await withRounds(firstRound());
  const syncedStats = await withRounds(stats);
  rmSync(join(home, "cache"), { recursive: true });
  const coldStart = await withRounds(firstRound());
  const coldStats = await withRounds(stats);
  return [
    ratioRow("To the first round", times.start, times.startNone, limits.start),
    ratioRow("`stats`", times.stats, times.statsNone, limits.stats),
    {
      what: "To the first round, once, after another program changed the folder",
      measured: duration(syncedStart),
    },
    { what: "`stats`, once, after the same change", measured: duration(syncedStats) },
    { what: "To the first round, once, with the cache deleted", measured: duration(coldStart) },
    { what: "`stats`, once, with the cache deleted", measured: duration(coldStats) },
    { what: `\`import\` of ${count(rounds)} rounds, once`, measured: duration(imported) },
  ];
}
