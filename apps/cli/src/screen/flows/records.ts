import { InputError } from "@hangman/engine";
import { kindOf, type Problem, readFigures, readHistory, survivalBests } from "@hangman/journal";
import { say } from "@hangman/messages";
import { localDate, savedReport } from "@hangman/session";
import { historyRow, matchRow, statisticsLines } from "../../text/records.ts";
import { reportLines } from "../../text/report.ts";
import type { FullScreen } from "../full-screen.ts";
import { pick } from "../widgets/picker.ts";
import { showText } from "../widgets/reader.ts";
import { stepThrough } from "./review.ts";

/** The player is told of each log that cannot be opened. */
function noteProblems(app: FullScreen, problems: readonly Problem[]): void {
  app.note(...problems.map(({ problem }) => problem));
}

export async function showStatistics(app: FullScreen): Promise<void> {
  const { statistics, matches, problems } = await readFigures(
    app.game.ports.journal,
    localDate(new Date()),
  );
  noteProblems(app, problems);
  const linesFor = (width: number): string[] =>
    statisticsLines(statistics, survivalBests(matches), width);
  await showText(app.terminal, say("title-statistics"), linesFor, app.takeMessage());
}

/** A match stands above its rounds, and opens where it stood or at its report. */
export async function browseHistory(app: FullScreen): Promise<void> {
  const { rounds, matches, problems } = await readHistory(app.game.ports.journal);
  noteProblems(app, problems);
  if (rounds.length + matches.length === 0) throw new InputError("no-rounds");
  const bests = survivalBests(matches);
  const entries = [
    ...matches.map((match) => ({
      id: match.id,
      at: match.lastAt,
      row: matchRow(match, bests),
      isOver: false,
    })),
    ...rounds.map((round) => ({
      id: round.id,
      at: round.startedAt,
      row: historyRow(round),
      isOver: round.word !== null,
    })),
  ].sort((one, other) => Date.parse(other.at) - Date.parse(one.at));
  const rows = entries.map(({ row }) => row.reverse());
  const picker = { title: say("title-history"), rows, action: "key-open" as const };
  for (let selected: number | null = 0; app.view.screen === "menu"; ) {
    selected = await pick(app.terminal, { ...picker, selected, message: app.takeMessage() });
    const entry = entries[selected ?? -1];
    if (!entry || selected === null) return;
    if (kindOf(entry.id) === "room") {
      const report = await savedReport(app.game.ports.journal, entry.id);
      await showText(app.terminal, say("matches-report"), () => reportLines(report));
      continue;
    }
    let view = await app.send({ type: entry.isOver ? "review" : "resume", id: entry.id });
    for (; view.screen === "review"; view = app.view) await stepThrough(app, view);
  }
}
