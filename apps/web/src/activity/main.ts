import type { Activity } from "@hangman/activity";
import { startAt } from "../navigation.ts";
import { packedText } from "../packed/fetch-text.ts";
import { changeSettings } from "../platform/settings.ts";
import { beginLesson } from "./lesson.ts";

/** The site's own app, which opens on one challenge in place of the menu. */
async function start({ code, ui, isLesson }: Activity): Promise<void> {
  changeSettings({ ui });
  startAt(isLesson ? `match=${await beginLesson(code)}` : `play=${code}`);
  await import("../main.tsx");
}

void start(JSON.parse(packedText("activity")));
