import { rmSync } from "node:fs";
import { join } from "node:path";
import { firstRound, hangman, type Run, timePiped } from "./processes.ts";
import { count, duration, type Row, ratioRow } from "./rows.ts";
import { interleave } from "./samples.ts";
import { exportFile } from "./saved-rounds.ts";
import { newFolder } from "./scratch.ts";

const ROUNDS = 10_000;
const TURNS = 21;

/** One guess, and then it is given up. */
const A_ROUND: Run = { ...firstRound(), input: "2\ne\n!\n" };

export async function benchJournal(): Promise<Row[]> {
  const home = newFolder();
  const withRounds = (run: Run): Promise<number> => timePiped({ ...run, home });
  const stats = hangman("stats");
  // As in real use, the folder has changed since the caches were last read.
  async function afterARound(run: Run): Promise<number> {
    await withRounds(A_ROUND);
    return withRounds(run);
  }

  const imported = await withRounds(hangman("import", await exportFile(ROUNDS)));
  await withRounds({ ...hangman("stats", "--json"), ready: new RegExp(`"played": ?${ROUNDS}\\b`) });
  const times = await interleave(TURNS, {
    startNone: () => timePiped(firstRound()),
    start: () => afterARound(firstRound()),
    statsNone: () => timePiped(stats),
    stats: () => afterARound(stats),
  });
  rmSync(join(home, "cache"), { recursive: true });
  const coldStart = await withRounds(firstRound());
  const coldStats = await withRounds(stats);
  return [
    ratioRow("To the first round", times.start, times.startNone, 1.5),
    ratioRow("`stats`", times.stats, times.statsNone, 3),
    { what: "To the first round, once, with the cache deleted", measured: duration(coldStart) },
    { what: "`stats`, once, with the cache deleted", measured: duration(coldStats) },
    { what: `\`import\` of ${count(ROUNDS)} rounds, once`, measured: duration(imported) },
  ];
}
