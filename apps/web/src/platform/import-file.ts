import { keptClasses } from "@hangman/classroom";
import { excerpt, InputError } from "@hangman/engine";
import {
  type ImportReport,
  importRounds,
  type Journal,
  type ListsAndSettings,
  MAX_IMPORT_BYTES,
  type Progress,
} from "@hangman/journal";
import { classPorts } from "./class-store.ts";
import { journalDatabase } from "./journal.ts";
import { listReader } from "./list-reader.ts";
import { listsAndSettings } from "./lists-and-settings.ts";
import { moveOldResults } from "./old-results.ts";
import { setAside } from "./set-aside.ts";

const database = journalDatabase();

/** All that an export holds beside the journal. */
export async function allKept(): Promise<ListsAndSettings> {
  await moveOldResults();
  return { ...listsAndSettings, classes: keptClasses(classPorts.store) };
}

export async function importFile(
  journal: Journal,
  file: File,
  progress: Progress,
): Promise<ImportReport> {
  if (file.size > MAX_IMPORT_BYTES) {
    const megabytes = MAX_IMPORT_BYTES / 1024 / 1024;
    throw new InputError("data-file-too-large", { name: excerpt(file.name), megabytes });
  }
  const mending = { ...journal, setAside: (id: string) => setAside(database, id) };
  return importRounds(mending, await listReader.decode(file), progress, await allKept());
}
