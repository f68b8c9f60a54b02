import { InputError, notice, type Report, reportOf } from "@hangman/engine";
import { recordOf } from "@hangman/journal";
import { classOf } from "./class.ts";
import type { ClassEvent, Result } from "./events.ts";
import { type Remark, readResults, type Source } from "./intake.ts";
import { isLate, type Register, registerOf, type Week, type Work, wordsWon } from "./register.ts";

/** Which try of which pupil a row is. */
export interface Try {
  readonly id: string;
  readonly total: number;
  /** From 1. */
  readonly number: number;
  readonly tries: number;
  readonly isBest: boolean;
  readonly isLate: boolean;
}

/** It has a row for each try. */
export interface WeekReport extends Report<Try> {
  readonly missing: readonly string[];
}

const sum = (numbers: readonly number[]): number => numbers.reduce((all, one) => all + one, 0);

function matchOf(week: Week, work: Work, result: Result) {
  const { id, total, marks, seat = 0 } = result;
  const { pupil, tries, best } = work;
  const player = {
    ...{ id, total, seat, name: pupil.isListed ? pupil.name : result.name },
    ...{ number: tries.indexOf(result) + 1, tries: tries.length, isBest: result === best },
    isLate: isLate(week, work),
    score: sum(marks.map(({ points }) => points)),
    played: marks.length,
    won: wordsWon(result),
    misses: sum(marks.map(({ misses }) => misses)),
    helped: marks.filter(({ helped }) => helped).length,
    ...result.sums,
  };
  const results = marks.map((mark) => ({ mistakes: [], ...mark, player: seat, scorer: seat }));
  return { title: week.title, finished: true, players: [player], results };
}

/** An assignment in the form of a match's report. */
export function weekReport(week: Week): WeekReport {
  const works = [...week.works.values()];
  const matches = works.flatMap((work) => work.tries.map((result) => matchOf(week, work, result)));
  const report = reportOf(matches);
  const words = report.words.map((word) => {
    const { misses, mistakes } = week.roomWords?.find(({ text }) => text === word.text) ?? word;
    return { ...word, misses, mistakes };
  });
  return { ...report, words, title: week.title, missing: week.missing };
}

export interface ClassReport extends Register {
  readonly remarks: readonly Remark[];
}

/** A name that comes twice may be two pupils or a second try. Only the teacher can tell. */
function remarksOnNames({ pupils, weeks }: Register, hasRoster: boolean): Remark[] {
  const works = weeks.flatMap(({ works }) => [...works.values()]);
  return [
    ...works
      .filter(({ tries }) => tries.length > 1)
      .map(({ pupil: { name }, tries }) =>
        notice("result-namesakes", { name, count: tries.length }),
      ),
    ...pupils
      .filter(({ name, isListed }) => hasRoster && name && !isListed)
      .map(({ name }) => notice("result-unlisted", { name })),
  ];
}

const whyNone = (remarks: readonly Remark[]): Remark =>
  remarks.find(({ code }) => code !== "no-results") ?? notice("no-results");

/** A class that is made of some texts, and not kept. Throws an InputError if no code can be used. */
export async function classReport(
  sources: readonly Source[],
  roster: readonly string[] = [],
): Promise<ClassReport> {
  const { results, remarks } = await readResults(sources);
  if (results.length === 0) throw new InputError(whyNone(remarks));
  const events: ClassEvent[] = [
    { type: "roster.set", names: roster },
    ...results.map((result) => ({ type: "result.received", result }) as const),
  ];
  const records = events.map((event, seq) => recordOf(event, seq, new Date(0)));
  const register = registerOf(classOf("", records));
  return { ...register, remarks: [...remarks, ...remarksOnNames(register, roster.length > 0)] };
}
