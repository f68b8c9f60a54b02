export { type Activity, activityPage, scormPackage } from "./files.ts";
export type { PackedTexts } from "./page.ts";
export { type Lesson, openLesson } from "./scorm/lesson.ts";
export type { ScormApi } from "./scorm/platform.ts";
