import { type Journal, joinedJournal, kindOf, memoryJournal } from "@hangman/journal";
import { type BrowserJournal, browserJournal } from "./journal.ts";
import { currentSettings } from "./settings.ts";

// A tab of the first release may run beside this one, and takes every log in its database for a round.
const rounds = browserJournal("hangman-journal");
const others = browserJournal("hangman-matches");

const saved: BrowserJournal = {
  ...joinedJournal(rounds, others),
  async appendAll(additions) {
    await rounds.appendAll(additions.filter(({ id }) => kindOf(id) === "round"));
    await others.appendAll(additions.filter(({ id }) => kindOf(id) !== "round"));
  },
};

const unsaved = memoryJournal();

const current = (): Journal => (currentSettings().saves ? saved : unsaved);

/** What every page reads and writes. With saving off it holds only this visit, but erases all. */
export const journal: BrowserJournal = {
  ids: () => current().ids(),
  read: (id) => current().read(id),
  append: (id, records) => current().append(id, records),
  digests: () => current().digests(),
  dealtWords: () => current().dealtWords(),
  erase: () => unsaved.erase().then(saved.erase),
  async appendAll(additions) {
    if (currentSettings().saves) return saved.appendAll(additions);
    for (const { id, records } of additions) await unsaved.append(id, records);
  },
};
