import type { MessageId } from "@hangman/engine";
import {
  isMatchId,
  type Problem,
  readFigures,
  readHistory,
  survivalBests,
  wordsSurvived,
} from "@hangman/journal";
import { say } from "@hangman/messages";
import { localDate } from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import type { Options } from "../arguments/options.ts";
import { ask } from "../line/input.ts";
import { print, printJson, warn } from "../line/output.ts";
import { homeFolder, openJournal } from "../storage/ports.ts";
import { isTyped } from "../text/keywords.ts";

const REPORT_WIDTH = 80;

function warnOf(problems: readonly Problem[]): void {
  for (const { problem } of problems) warn(say(problem));
}

export async function stats({ options }: Invocation): Promise<void> {
  const journal = await openJournal(options);
  const { statistics, matches, problems } = await readFigures(journal, localDate(new Date()));
  warnOf(problems);
  // Programs know the group without a name as "other", in any language.
  const groups = statistics.groups.map((group) => ({ ...group, name: group.name ?? "other" }));
  const bests = survivalBests(matches);
  const survival = bests.map((run) => {
    const { id, players, title, lang, terms } = run;
    return { id, words: wordsSurvived(run), name: players[0]?.name, title, lang, ...terms };
  });
  if (options.json) return printJson({ ...statistics, groups, survival });
  const { statisticsLines } = await import("../text/records.ts");
  print(statisticsLines(statistics, bests, process.stdout.columns || REPORT_WIDTH));
}

export async function history({ options }: Invocation): Promise<void> {
  const { rounds, matches, problems } = await readHistory(await openJournal(options));
  warnOf(problems);
  if (options.json) {
    return printJson(
      rounds.map(({ id, startedAt, outcome, word, guesses, misses, maxMisses, helped, mode }) => {
        const fixedKeys = { id, startedAt, outcome, word, guesses: [...guesses] };
        return { ...fixedKeys, misses, maxMisses, helped, mode };
      }),
    );
  }
  if (rounds.length + matches.length === 0) return print(say("no-rounds"));
  const { historyRow, matchRow } = await import("../text/records.ts");
  const { table } = await import("../text/layout.ts");
  const heading = (...ids: MessageId[]): string[] =>
    (["column-id", "column-started", "column-outcome", ...ids] as const).map((id) => say(id));
  const roundRows = rounds.map((round) => [round.id, ...historyRow(round)]);
  const bests = survivalBests(matches);
  const matchRows = matches.map((match) => [match.id, ...matchRow(match, bests)]);
  if (rounds.length > 0) print(table([heading("column-misses", "column-word"), ...roundRows], 40));
  if (matches.length > 0) print(["", ...table([heading("column-won", "match"), ...matchRows])]);
}

export async function erase({ options }: Invocation): Promise<void> {
  await eraseRounds(options);
  await eraseClasses(options);
  const { openListsAndSettings } = await import("../storage/lists-and-settings.ts");
  const { length: count } = await (await openListsAndSettings()).lists();
  if (count > 0) print(say("erase-keeps-lists", { count }));
}

async function eraseRounds(options: Options): Promise<void> {
  const journal = await openJournal(options);
  const ids = await journal.ids();
  if (ids.length === 0) {
    // The caches may still hold the words of rounds that were deleted by hand.
    await journal.erase();
    return print(say("no-rounds"));
  }
  const matches = ids.filter(isMatchId).length;
  const counts = { rounds: ids.length - matches, matches };
  const prompt = say(matches > 0 ? "erase-matches-prompt" : "erase-prompt", counts);
  if (!options.yes && !isTyped((await ask({ prompt })) ?? "", "typed-yes")) {
    return print(say("erase-declined"));
  }
  await journal.erase();
  print(say(matches > 0 ? "erased-matches" : "erased", counts));
}

async function eraseClasses({ yes }: Options): Promise<void> {
  const store = (await import("../storage/class-store.ts")).diskClasses(await homeFolder());
  const ids = await store.ids();
  if (ids.length === 0) return;
  const prompt = say("erase-classes-prompt", { count: ids.length });
  if (!yes && !isTyped((await ask({ prompt })) ?? "", "typed-yes")) return;
  for (const id of ids) store.remove(id);
  print(say("erased-classes", { count: ids.length }));
}
