import { parseCode } from "@hangman/challenge";
import { strToU8, zipSync } from "fflate/browser";
import { type PackedTexts, packedPage } from "./page.ts";
import { LAUNCH_FILE, manifest } from "./scorm/manifest.ts";

/** What a file of its own plays. */
export interface Activity {
  /** A challenge code, so that no word stands in plain text even when the page is unpacked. */
  readonly code: string;
  /** The language of its screens. All of them would double the file. */
  readonly ui: string;
  /** It expects a learning platform around it. */
  readonly isLesson?: boolean;
}

/** `kit` is the web build's `activity.txt`. */
export function activityPage(kit: string, activity: Activity): Uint8Array {
  const isNeeded = ([name]: [string, string]): boolean =>
    !name.startsWith("messages/") || name.startsWith(`messages/${activity.ui}-`);
  const texts = Object.entries(JSON.parse(kit) as PackedTexts).filter(isNeeded);
  return strToU8(packedPage({ ...Object.fromEntries(texts), activity: JSON.stringify(activity) }));
}

export function scormPackage(kit: string, activity: Activity): Uint8Array {
  return zipSync({
    "imsmanifest.xml": strToU8(manifest(parseCode(activity.code).title ?? "Hangman")),
    [LAUNCH_FILE]: activityPage(kit, { ...activity, isLesson: true }),
  });
}
