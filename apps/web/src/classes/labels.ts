import type { Assignment } from "@hangman/classroom";
import { say } from "@hangman/messages";
import { localDate } from "@hangman/session";
import type { ClassName } from "../platform/class-store.ts";

export const className = ({ name }: ClassName): string => name || say("class-unnamed");

export const classAddress = (id: string): string => `class-report=${id}`;

export const weekAddress = (id: string, week: string): string =>
  `${classAddress(id)}/week/${encodeURIComponent(week)}`;

export const pupilAddress = (id: string, key: string): string =>
  `${classAddress(id)}/pupil/${encodeURIComponent(key)}`;

export const homeworkAddress = (classId: string, id: string): string => `homework=${classId}/${id}`;

/** When it is due, or else when it was set or first met. */
export function dateOf({ homework, since }: Assignment): string {
  return homework?.due
    ? say("class-due", { date: homework.due })
    : say("class-date", { date: localDate(new Date(since)) });
}
