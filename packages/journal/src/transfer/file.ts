import type { KeptList } from "../kept-lists.ts";
import type { Log } from "../log.ts";
import type { ClassLog, SavedSettings } from "./lists-and-settings.ts";

export const FORMAT = "hangman-export";
export const VERSION = 3;
export const MAX_IMPORT_BYTES = 256 * 1024 * 1024;

export type Transferred = Pick<Log, "id" | "records">;

export interface Contents {
  readonly logs: readonly Transferred[];
  readonly lists: readonly KeptList[];
  readonly classes: readonly ClassLog[];
  readonly settings: SavedSettings;
}
