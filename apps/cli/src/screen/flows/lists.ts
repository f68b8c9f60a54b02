import type { Choices } from "@hangman/lists";
import { say } from "@hangman/messages";
import { NO_FILTERS, type Settings } from "@hangman/session";
import type { LocalGame } from "../../local-game.ts";
import { openListsAndSettings } from "../../storage/lists-and-settings.ts";
import { Terminal } from "../device/terminal.ts";
import type { Field } from "../widgets/form.ts";
import { pick } from "../widgets/picker.ts";
import { askUntilValid } from "../widgets/question.ts";
import { pickWay } from "../widgets/ways.ts";
import { pathOf } from "./typed-path.ts";

/** Asks about each doubt in turn, and reads the list as the answers say. False after Esc. */
async function preview(terminal: Terminal, game: LocalGame, name: string): Promise<boolean> {
  let settled: Choices = {};
  for (let list = game.listNamed(name); list?.doubts[0]; ) {
    const way = await pickWay(terminal, list.title ?? name, list.doubts[0]);
    if (!way) return false;
    settled = { ...settled, ...way.choices };
    list = await game.readList(name, settled);
  }
  return true;
}

/** Before a word is dealt from a list that was named on the command line. Esc gives up the run. */
export async function previewFirst(game: LocalGame, name: string): Promise<void> {
  const terminal = new Terminal();
  const isAccepted = await preview(terminal, game, name);
  terminal.close();
  if (!isAccepted) process.exit(0);
}

/** Reads a list anew, as its file may have been corrected meanwhile. */
async function reread(game: LocalGame, name: string): Promise<string> {
  if (name !== "") await game.readList(name);
  return name;
}

/** A kept list's id, a path, nothing for the built-in words, or null after Esc. */
async function askForList(terminal: Terminal, game: LocalGame): Promise<string | null> {
  const title = say("form-words");
  const kept = await (await openListsAndSettings()).lists();
  if (kept.length > 0) {
    const rows = [say("form-built-in"), ...kept.map((list) => list.title), say("form-list-file")];
    const chosen = await pick(terminal, { title, rows });
    if (chosen === null) return null;
    if (chosen < rows.length - 1) return reread(game, kept[chosen - 1]?.id ?? "");
  }
  const lines = [say("list-question"), say("list-kinds"), say("list-built-in-how")];
  const question = { title, lines, prompt: say("file-prompt"), keepsTyped: true };
  return askUntilValid(terminal, question, (typed) => reread(game, pathOf(typed)));
}

export async function chooseList(
  terminal: Terminal,
  game: LocalGame,
): Promise<Partial<Settings> | null> {
  const name = await askForList(terminal, game);
  if (name === null) return null;
  const list = name || undefined;
  if (list && !(await preview(terminal, game, list))) {
    game.forgetListWarnings();
    return null;
  }
  return { ...NO_FILTERS, list, word: undefined, clue: undefined, practice: undefined };
}

/** While the words come from a file: a row that keeps them, as they were read. */
export function keepingFields(game: LocalGame, settings: Settings): Field<Settings>[] {
  const list = game.listNamed(settings.list);
  // Only a kept list has a language of its own.
  if (!list || list.lang) return [];
  const question = {
    title: say("form-keep-list"),
    lines: [say("keep-question", { title: list.title ?? "" })],
    prompt: say("keep-prompt"),
  };
  async function change(terminal: Terminal): Promise<Partial<Settings> | null> {
    const own = await openListsAndSettings();
    const kept = await askUntilValid(terminal, question, (typed) =>
      own.add({
        ...settings,
        entries: list?.entries ?? [],
        title: typed.trim() || (list?.title ?? ""),
      }),
    );
    if (kept) await game.readList(kept.id);
    return kept && { list: kept.id };
  }
  return [{ name: "form-keep-list", current: "", change }];
}
