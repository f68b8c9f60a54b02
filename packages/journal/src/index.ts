export { orThrow, readLog, readRound } from "./access.ts";
export {
  type History,
  lastFinished,
  lastRounds,
  lastUnfinished,
  NO_HISTORY,
  readHistory,
} from "./history.ts";
export {
  type Daily,
  dailyOf,
  dailyRoundId,
  isClassId,
  isLogId,
  isMatchId,
  kindOf,
  locate,
  matchRoundId,
  newLogId,
  roomLogId,
} from "./ids.ts";
export { type Journal, memoryJournal } from "./journal.ts";
export { freeTitle, type KeptList, parseKeptList, placeAmong, titleOf } from "./kept-lists.ts";
export {
  extended,
  FORMATS,
  formatOf,
  type GuessingLog,
  isProblem,
  type Log,
  type MatchLog,
  openLog,
  type Problem,
  problemWith,
  type RoundLog,
  settle,
} from "./log.ts";
export { ownFinished } from "./own-rounds.ts";
export { isDue, practiceKey, practiceWords } from "./practice.ts";
export { type JournalRecord, type LoggedEvent, recordOf, Stamp, sharedPast } from "./record.ts";
export { isEarlyPuzzle, readFigures, type Statistics, statisticsOf } from "./statistics.ts";
export {
  commit,
  type Decision,
  type EventStore,
  follows,
  type LogEnd,
  type Positioned,
  type Terms,
  winnersAmong,
} from "./store.ts";
export {
  DIGEST_VERSION,
  type Digest,
  dealtWordOf,
  digestOf,
  isRoundSummary,
  type MatchSummary,
  matchSummary,
  type Summary,
} from "./summary.ts";
export { survivalBest, survivalBests, wordsSurvived } from "./survival.ts";
export { factOf, holdsAllOf } from "./transfer/compare.ts";
export { type Export, exportRounds } from "./transfer/export.ts";
export { MAX_IMPORT_BYTES } from "./transfer/file.ts";
export { type ImportReport, importRounds } from "./transfer/import.ts";
export type { ClassLog, KeptClasses, ListsAndSettings } from "./transfer/lists-and-settings.ts";
export type { Progress } from "./transfer/parse.ts";
