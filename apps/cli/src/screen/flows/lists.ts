import type { Choices, Doubt } from "@hangman/lists";
import { say } from "@hangman/messages";
import { NO_FILTERS, type Settings } from "@hangman/session";
import type { LocalGame } from "../../local-game.ts";
import { withRemedy } from "../../storage/list-file.ts";
import { openListsAndSettings } from "../../storage/lists-and-settings.ts";
import { table, truncate } from "../../text/layout.ts";
import { Terminal } from "../device/terminal.ts";
import type { KeyHint, Message } from "../drawing/frame.ts";
import { textLayouts } from "../pages/text.ts";
import type { Field } from "../widgets/form.ts";
import { pick } from "../widgets/picker.ts";
import { askUntilValid, messageFor } from "../widgets/question.ts";
import { pathOf } from "./typed-path.ts";

const ENTRIES_SHOWN = 200;

/** Shows each doubt above the entries, with a key for its other way. False after Esc. */
async function preview(terminal: Terminal, game: LocalGame, name: string): Promise<boolean> {
  const keys: KeyHint[] = [
    ["Enter", "key-accept-reading"],
    ["Tab", "key-other-reading"],
    ["Esc", "key-back"],
  ];
  let settled: Choices = {};
  const asked = new Set<string>();
  const next = (): Doubt | undefined =>
    game.listNamed(name)?.doubts.find(({ code }) => !asked.has(code));
  for (let doubt = next(); doubt; doubt = next()) {
    asked.add(doubt.code);
    const [cause, { taken, other }] = [say(withRemedy(doubt)), doubt];
    let [isOther, message]: [boolean, Message?] = [false];
    for (;;) {
      const { title, entries = [] } = game.listNamed(name) ?? {};
      const caption = say("words-heading", { title: title ?? name, count: entries.length });
      const rows = table([
        [say("preview-word"), say("preview-category"), say("preview-clue")],
        ...entries
          .slice(0, ENTRIES_SHOWN)
          .map(({ text, clue, category }) => [text, category ?? "", clue ?? ""]),
      ]);
      const layouts = textLayouts((width) => [
        cause,
        "",
        ...rows.map((row) => truncate(row, width)),
      ]);
      const shown =
        message ??
        (isOther ? { text: say("preview-other-way"), tone: "notice" as const } : undefined);
      const key = await terminal.keyOn({ caption, layouts, keys, message: shown });
      if (key.name === "escape") return false;
      if (key.name === "enter") break;
      if (key.name !== "tab") continue;
      try {
        await game.readList(name, { ...settled, ...(isOther ? taken : other) });
        [isOther, message] = [!isOther, undefined];
      } catch (error) {
        message = messageFor(error);
      }
    }
    settled = { ...settled, ...(isOther ? other : taken) };
    await game.readList(name, settled);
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
