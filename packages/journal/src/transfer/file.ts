import type { KeptList } from "../kept-lists.ts";
import type { Log } from "../log.ts";
import type { SavedSettings } from "./lists-and-settings.ts";

export const FORMAT = "hangman-export";
export const VERSION = 2;
export const MAX_IMPORT_BYTES = 256 * 1024 * 1024;

export type Transferred = Pick<Log, "id" | "records">;

export interface Contents {
  readonly logs: readonly Transferred[];
  readonly lists: readonly KeptList[];
  readonly settings: SavedSettings;
}

/** By the start of its text. */
export function isExport(start: string): boolean {
  return start.trimStart().startsWith(`{"format":"${FORMAT}"`);
}
