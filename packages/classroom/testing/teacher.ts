import { exportRounds, importRounds, memoryJournal } from "@hangman/journal";
import { changeClass, keptClasses, readClass, registerOf, takeIn, wordsWon } from "../src/index.ts";

export const homework = (id, words = ["cat", "dog"], more = {}) => ({
  type: "assignment.set",
  homework: {
    ...{ id, title: "Pets", lang: "en", rules: {}, ...more },
    entries: words.map((text) => ({ text, clue: `Clue of ${text}`, category: null })),
  },
});

export function teacher(time = "2027-01-08") {
  const ports = { store: memoryJournal(), now: () => new Date(time) };
  const own = { lists: async () => [], settings: () => ({}), classes: keptClasses(ports.store) };
  const group = (id = "class-a") => readClass(ports.store, id);
  const register = async (id) => registerOf(await group(id));
  return {
    ...{ ports, group, register },
    change: (...events) => changeClass(ports, "class-a", ...events),
    take: (...codes) => takeIn(ports, [{ text: codes.join("\n") }], { home: "class-a" }),
    undo: async () =>
      changeClass(ports, "class-a", { type: "change.undone", at: (await group()).lastChange.at }),
    export: async () => (await exportRounds(memoryJournal(), own)).lines.join(""),
    import: (text, journal = memoryJournal()) => importRounds(journal, text, undefined, own),
    /** For each assignment, each pupil's words won at each try. */
    grid: async (id) =>
      (await register(id)).weeks.map(({ works }) =>
        Object.fromEntries([...works].map(([name, { tries }]) => [name, tries.map(wordsWon)])),
      ),
  };
}
