export { type Assignment, assignmentsOf, type Class, classOf } from "./class.ts";
export type { Box, ClassEvent, Homework, Result } from "./events.ts";
export { codeOf } from "./homework.ts";
export {
  addResults,
  type Intake,
  type Remark,
  readResults,
  type Source,
  takeIn,
  type Where,
} from "./intake.ts";
export {
  type ClassPorts,
  type ClassStore,
  changeClass,
  newAssignmentId,
  newClassId,
  readClass,
  readClasses,
} from "./log.ts";
export { likelyPupils } from "./names.ts";
export {
  isLate,
  type Pupil,
  type Register,
  registerOf,
  type Week,
  type Work,
  wordsWon,
} from "./register.ts";
export { classReport, type WeekReport, weekReport } from "./report.ts";
export { type MissedWord, missedWords } from "./reteach.ts";
export { roomEvents } from "./room.ts";
export { readRoster } from "./roster.ts";
export { MAX_RESULTS_BYTES, sourcesInFile, sourcesInText } from "./sources.ts";
export { keptClasses } from "./transfer.ts";
