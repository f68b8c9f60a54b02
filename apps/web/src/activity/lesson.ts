import { type Lesson, openLesson, type ScormApi } from "@hangman/activity";
import type { MatchView } from "@hangman/engine";
import { useEffect, useState } from "preact/hooks";
import { MENU, writeAddress } from "../navigation.ts";
import { noteHandedIn } from "../platform/outbox.ts";
import { ports, session } from "../platform/session.ts";
import { changeSettings } from "../platform/settings.ts";

/** Moodle's commit blocks the page until its server answers, so a move is painted first. */
const PAINTED_MS = 40;

const reports = new EventTarget();
let current: Lesson | undefined;

/** SCORM puts it in one of the windows around a lesson, or around the one that opened it. */
function apiAround(start: Window | null): ScormApi | null {
  for (let frame = start; frame; frame = frame === frame.parent ? null : frame.parent) {
    try {
      if ("API" in frame && frame.API) return frame.API as ScormApi;
    } catch {
      // A window of another origin cannot be asked.
    }
  }
  return null;
}

/** Gives the id of the match that is marked. */
export async function beginLesson(code: string): Promise<string> {
  // All of a platform's pupils share this origin's storage.
  changeSettings({ saves: false });
  // After a reload, the address may name some practice that is gone.
  if (location.hash) writeAddress(MENU, "in place");
  const lesson = await openLesson(apiAround(window) ?? apiAround(top?.opener), code, ports);
  let latest: MatchView | null = null;
  async function report(): Promise<void> {
    if (latest) await lesson.report(latest);
    if (latest?.finished && lesson.isRecorded()) noteHandedIn(lesson.id);
    reports.dispatchEvent(new Event("made"));
  }
  session.subscribe(({ id, match, waitingFor }) => {
    if (id !== lesson.id || waitingFor === "journal") return;
    latest = match;
    setTimeout(report, PAINTED_MS);
  });
  addEventListener("pagehide", ({ persisted }) => persisted || report().then(lesson.finish));
  current = lesson;
  return lesson.id;
}

/** The lesson, if this is one. Draws again after each report, which may have been refused. */
export function useLesson(): Lesson | undefined {
  const [, setLast] = useState<Event>();
  useEffect(() => {
    reports.addEventListener("made", setLast);
    return () => reports.removeEventListener("made", setLast);
  }, []);
  return current;
}
