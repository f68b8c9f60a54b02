export { type History, type Journal, memoryJournal, readHistory } from "./journal.ts";
export { type PracticeWord, practiceWords } from "./practice.ts";
export {
  dailyDateOf,
  dailyRoundId,
  FORMAT_VERSION,
  isRoundId,
  type JournalRecord,
  newRoundId,
  sameRecord,
} from "./record.ts";
export {
  describeProblem,
  isProblem,
  openRound,
  type Problem,
  type SavedRound,
  settle,
} from "./round.ts";
export { type GroupResult, type Statistics, statisticsOf } from "./statistics.ts";
export { DIGEST_VERSION, type Digest, dealtWordOf, digestOf, type Summary } from "./summary.ts";
export {
  describeImport,
  type Export,
  exportRounds,
  type ImportReport,
  importRounds,
  MAX_IMPORT_BYTES,
  type Progress,
} from "./transfer.ts";
