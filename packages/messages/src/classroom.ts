import {
  type Assignment,
  isLate,
  type MissedWord,
  missedWords,
  type Register,
  type Remark,
  type Result,
  type Week,
  type WeekReport,
  type Work,
  weekReport,
  wordsWon,
} from "@hangman/classroom";
import { isMissed } from "@hangman/engine";
import {
  type Cell,
  mistakesText,
  playerTable,
  reportGrid,
  type Table,
  wordTable,
} from "./report.ts";
import { say } from "./say.ts";
import type { Sheet } from "./spreadsheet.ts";

export const pupilName = (name: string): string => name || say("no-name");

/** A roster may write "Lee, Ann". */
export const pupilNames = (names: readonly string[]): string =>
  names.map(pupilName).join(names.some((name) => name.includes(",")) ? "; " : ", ");

export const weekTitle = ({ title }: Pick<Assignment, "title">): string => title ?? say("untitled");

export function remarkText({ source, ...remark }: Remark): string {
  return source ? say("result-from", { source, remark }) : say(remark);
}

export const wonText = (result: Result): string => `${wordsWon(result)}/${result.total}`;

/** The words won at the first try and, if another was better, at the best: "3/5 → 5/5". */
export function workScore({ first, best }: Work): string {
  return best === first ? wonText(first) : `${wonText(first)} → ${wonText(best)}`;
}

/** What a teacher should know beside the score. */
export function workNote(week: Week, work: Work): string {
  const { marks, total } = work.best;
  const count = work.first.marks.filter((mark) => mark.won && isMissed(mark)).length;
  const notes = [
    !work.isDone && say("class-part-done", { played: marks.length, total }),
    count > 0 && say("class-misspelt", { count }),
    isLate(week, work) && say("class-late"),
  ];
  return notes.filter(Boolean).join(", ");
}

function tryNote(player: WeekReport["players"][number]): string {
  const { played, total, number, tries, isBest } = player;
  const notes = [
    played < total && say("class-part-done", { played, total }),
    tries > 1 && say("class-try", { number }),
    tries > 1 && isBest && say("class-best"),
    player.isLate && say("class-late"),
  ];
  return notes.filter(Boolean).join(", ");
}

/** A row for each try, with a column of notes where there are any. */
export function tryTable(report: WeekReport): Table {
  const [header, ...rows] = playerTable(report);
  const notes = report.players.map(tryNote);
  if (!notes.some(Boolean)) return [header, ...rows];
  return [[...header, say("column-note")], ...rows.map((row, at) => [...row, notes[at] ?? ""])];
}

export function missedTable(words: readonly MissedWord[]): Table {
  const header = [say("column-word"), say("column-missed-by"), say("column-mistakes")];
  const columns = words.some(({ mistakes }) => mistakes.length > 0) ? 3 : 2;
  const rows = words.map(({ text, missedBy, mistakes }) =>
    [text, pupilNames(missedBy), mistakesText(mistakes)].slice(0, columns),
  );
  return [header.slice(0, columns), ...rows];
}

function registerTable({ pupils, weeks }: Register): Table {
  const cell = (week: Week, work?: Work): string =>
    work
      ? [workScore(work), workNote(week, work)].filter(Boolean).join(", ")
      : say("class-missing");
  return [
    [say("column-name"), ...weeks.map(weekTitle)],
    ...pupils.map(({ key, name }) => [
      pupilName(name),
      ...weeks.map((week) => cell(week, week.works.get(key))),
    ]),
  ];
}

function weekSheet(week: Week): Sheet {
  const report = weekReport(week);
  const missing = report.missing.map((name) => [name, say("class-missing")]);
  const rows = [...reportGrid(report, tryTable(report)), ...missing, [], ...wordTable(report)];
  return { name: weekTitle(week), rows };
}

/** The class at a glance where it has several assignments, each of them, and what to teach again. */
export function classSheets(register: Register): Sheet[] {
  const { weeks } = register;
  return [
    ...(weeks.length === 1 ? [] : [{ name: say("class-label"), rows: registerTable(register) }]),
    ...weeks.map(weekSheet),
    { name: say("class-reteach"), rows: missedTable(missedWords(weeks)) },
  ];
}

/** One table of every try, for CSV. With several assignments, a column before the words says which. */
export function classGrid({ weeks }: Register): Cell[][] {
  const reports = weeks.map(weekReport);
  const words = [...new Set(reports.flatMap(({ words }) => words.map(({ text }) => text)))];
  const which = (title: string): string[] => (reports.length > 1 ? [title] : []);
  const rows = reports.flatMap((report) => {
    const [, ...figures] = playerTable(report);
    const places = words.map((word) => report.words.findIndex(({ text }) => text === word));
    return report.players.map(({ points }, at) => [
      ...(figures[at] ?? []),
      ...which(weekTitle(report)),
      ...places.map((place) => points[place] ?? null),
    ]);
  });
  const [header] = playerTable({ title: null, finished: true, players: [], words: [] });
  return [[...header, ...which(say("column-assignment")), ...words], ...rows];
}
