import { excerpt, InputError } from "@hangman/engine";
import {
  type ImportReport,
  importRounds,
  type Journal,
  MAX_IMPORT_BYTES,
  type Progress,
} from "@hangman/journal";
import { listReader } from "./list-reader.ts";
import { listsAndSettings } from "./lists-and-settings.ts";

export async function importFile(
  journal: Journal,
  file: File,
  progress: Progress,
): Promise<ImportReport> {
  if (file.size > MAX_IMPORT_BYTES) {
    const megabytes = MAX_IMPORT_BYTES / 1024 / 1024;
    throw new InputError("data-file-too-large", { name: excerpt(file.name), megabytes });
  }
  return importRounds(journal, await listReader.decode(file), progress, listsAndSettings);
}
