import { type Journal, memoryJournal } from "@hangman/journal";
import { browserJournal } from "./journal.ts";
import { currentSettings } from "./settings.ts";

const [saved, unsaved] = [browserJournal(), memoryJournal()];

const current = (): Journal => (currentSettings().saves ? saved : unsaved);

/** What every page reads and writes. With saving off it holds only this visit, but erases all. */
export const journal: Journal = {
  read: (id, from) => current().read(id, from),
  append: (id, records, terms) => current().append(id, records, terms),
  ids: (newest) => current().ids(newest),
  digests: () => current().digests(),
  dealtWords: () => current().dealtWords(),
  erase: () => unsaved.erase().then(saved.erase),
};
