import { missedWords, type Register, type Week, weekReport } from "@hangman/classroom";
import { say } from "@hangman/messages";
import { missedTable, tryTable } from "@hangman/messages/classroom";
import { reportLines, tabulated } from "./report.ts";

function weekLines(week: Week): string[] {
  const report = weekReport(week);
  const { missing: names } = report;
  const missing = names.length > 0 ? ["", say("class-missing-names", { names })] : [];
  return [...reportLines(report, tryTable(report)), ...missing];
}

/** Each assignment's report, and then the words to teach again. */
export function classLines({ weeks }: Register): string[] {
  const missed = missedWords(weeks);
  const reteach = [say("class-reteach"), ...tabulated(missedTable(missed))];
  const parts = [...weeks.map(weekLines), ...(missed.length > 0 ? [reteach] : [])];
  return parts.flatMap((lines) => ["", ...lines]).slice(1);
}
