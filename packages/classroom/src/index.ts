export { type Assignment, assignmentsOf, type Class } from "./class.ts";
export type { ClassEvent, Homework, Mark, Result } from "./events.ts";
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
