import { excerpt, InputError } from "@hangman/engine";
import {
  type ImportReport,
  importRounds,
  type Journal,
  MAX_IMPORT_BYTES,
  type Progress,
} from "@hangman/journal";
import { belongings } from "./belongings.ts";
import type { BrowserJournal } from "./journal.ts";
import type { Addition } from "./journal-schema.ts";
import { listReader } from "./list-reader.ts";

const ROUNDS_IN_A_WRITE = 100;

/** Stands in for the journal, to spare each new round a read and a write of its own. */
async function batching(journal: BrowserJournal): Promise<Journal & { flush(): Promise<void> }> {
  const known = new Set(await journal.ids());
  const waiting: Addition[] = [];
  const flush = (): Promise<void> => journal.appendAll(waiting.splice(0));
  return {
    ...journal,
    flush,
    async read(id) {
      if (waiting.some((addition) => addition.id === id)) await flush();
      return known.has(id) ? journal.read(id) : [];
    },
    async append(id, records) {
      known.add(id);
      if (waiting.push({ id, records }) >= ROUNDS_IN_A_WRITE) await flush();
    },
  };
}

export async function importFile(
  journal: BrowserJournal,
  file: File,
  progress: Progress,
): Promise<ImportReport> {
  if (file.size > MAX_IMPORT_BYTES) {
    const megabytes = MAX_IMPORT_BYTES / 1024 / 1024;
    throw new InputError("data-file-too-large", { name: excerpt(file.name), megabytes });
  }
  const text = await listReader.decode(file);
  const batches = await batching(journal);
  const report = await importRounds(batches, text, progress, belongings);
  await batches.flush();
  return report;
}
