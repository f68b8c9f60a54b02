import { describeProblem, readHistory, type Summary, statisticsOf } from "@hangman/journal";
import { counted, localDate, TEXTS } from "@hangman/session";
import type { Invocation } from "../arguments/commands.ts";
import type { Options } from "../arguments/options.ts";
import { ask } from "../line/input.ts";
import { print, printJson, warn } from "../line/output.ts";
import { openJournal } from "../storage/ports.ts";

const REPORT_WIDTH = 80;

async function savedRounds(options: Options): Promise<readonly Summary[]> {
  const { rounds, problems } = await readHistory(await openJournal(options));
  problems.map(describeProblem).forEach(warn);
  return rounds;
}

export async function stats({ options }: Invocation): Promise<void> {
  const statistics = statisticsOf(await savedRounds(options), localDate(new Date()));
  if (options.json) return printJson(statistics);
  const { statisticsLines } = await import("../text/records.ts");
  print(statisticsLines(statistics, process.stdout.columns || REPORT_WIDTH));
}

export async function history({ options }: Invocation): Promise<void> {
  const rounds = await savedRounds(options);
  if (options.json) {
    return printJson(
      rounds.map(({ id, startedAt, outcome, word, guesses, misses, maxMisses, helped, mode }) => {
        const fixedKeys = { id, startedAt, outcome, word, guesses: [...guesses] };
        return { ...fixedKeys, misses, maxMisses, helped, mode };
      }),
    );
  }
  if (rounds.length === 0) return print(TEXTS.noRounds);
  const { historyRow } = await import("../text/records.ts");
  const { table } = await import("../text/layout.ts");
  const heading = ["Id", "Started", "Outcome", "Misses", "Word"];
  print(table([heading, ...rounds.map((round) => [round.id, ...historyRow(round)])]));
}

export async function erase({ options }: Invocation): Promise<void> {
  const journal = await openJournal(options);
  const { length } = await journal.ids();
  if (length === 0) return print(TEXTS.noRounds);
  const rounds = counted(length, "saved round");
  const question = `Erase ${rounds}? This cannot be undone. Type yes to erase: `;
  if (!options.yes && !/^\s*y(es)?\s*$/i.test(await ask(question))) {
    return print("Nothing was erased.");
  }
  await journal.erase();
  print(`Erased ${rounds}.`);
}
