import { keptClasses } from "@hangman/classroom";
import type { Notice } from "@hangman/engine";
import {
  exportRounds,
  holdsAllOf,
  importRounds,
  type ListsAndSettings,
  MAX_IMPORT_BYTES,
  type Progress,
} from "@hangman/journal";
import { decodeText } from "@hangman/lists";
import { describeExport, describeImport, say } from "@hangman/messages";
import type { Invocation } from "../arguments/invocation.ts";
import { print, warn, write } from "../line/output.ts";
import { diskClasses } from "../storage/class-store.ts";
import { aboutFile, readUpTo } from "../storage/files.ts";
import { openListsAndSettings } from "../storage/lists-and-settings.ts";
import { saveAs } from "../storage/named-file.ts";
import { homeFolder, openJournal } from "../storage/ports.ts";

const ROUNDS_PER_REPORT = 1000;

async function allKept(report?: (problem: Notice) => void): Promise<ListsAndSettings> {
  const classes = keptClasses(diskClasses(await homeFolder()));
  return { ...(await openListsAndSettings(report)), classes };
}

export async function exportTo({ operands: [path = "-"], options }: Invocation): Promise<void> {
  const exported = await exportRounds(
    await openJournal(options),
    await allKept((problem) => warn(say("not-exported", { problem }))),
  );
  const { lines, problems } = exported;
  for (const { problem } of problems) warn(say("not-exported", { problem }));
  if (path === "-") return write(lines.join(""));
  await saveAs(path, lines.join(""), {
    yes: options.yes,
    holdsAllOf: (old) => holdsAllOf(lines, old.toString()),
  });
  print(describeExport(exported));
}

/** A terminal's line is written over. Elsewhere a refusal must stay one line, so checking is silent. */
const showProgress: Progress = (stage, done, total) => {
  const isDue = total >= ROUNDS_PER_REPORT && (done % ROUNDS_PER_REPORT === 0 || done === total);
  if (!isDue) return;
  const text = say("import-progress", { stage, done, total });
  if (process.stderr.isTTY) write(`${text}${done === total ? "\n" : "\r"}`, process.stderr);
  else if (stage === "saving") warn(text);
};

export async function importFrom({ operands: [path = "-"], options }: Invocation): Promise<void> {
  const journal = await openJournal(options);
  try {
    const text = await decodeText(readUpTo(path, MAX_IMPORT_BYTES));
    print(describeImport(await importRounds(journal, text, showProgress, await allKept())));
  } catch (error) {
    throw aboutFile(path, error);
  }
  // Fills the caches now, so that the next game starts at once.
  await journal.dealtWords();
  await journal.digests();
}
