import { isMove } from "@hangman/engine";
import {
  formatOf,
  type Journal,
  type JournalRecord,
  type Log,
  openLog,
  orThrow,
  sharedPast,
  writeLog,
} from "@hangman/journal";
import type { Draft } from "./acting.ts";
import { extended, gameOf, type LoggedStage, type Stage, withLog } from "./stage.ts";

export interface Saved {
  readonly stage: Stage;
  /**
   * Another tab or process wrote first, so the draft's last event did not happen. If the same word
   * is still in play, the command is worth trying again.
   */
  readonly lostTo?: "the same word" | "another word";
}

function wordInPlay(stage: LoggedStage): string {
  const position = stage.kind === "match" ? stage.log.state.context.results.length : 0;
  return `${position} ${gameOf(stage).context.round?.setup.word}`;
}

/** Puts the moves that were shown but never saved after another writer's, where they still can go. */
function rebased(theirs: Log, unsaved: readonly JournalRecord[]): Log {
  const moves = unsaved.slice(unsaved.findLastIndex(({ event }) => !isMove(event)) + 1);
  return moves.reduce((log, { event, at }) => {
    const next = extended(log, event, new Date(at));
    return "code" in next ? log : next;
  }, theirs);
}

/** Appends, then gives what to show. A writer whose past differs from the log's catches up first. */
export async function save(journal: Journal, shown: Stage, { stage }: Draft): Promise<Saved> {
  if (!("log" in stage)) return { stage };
  const format = formatOf(stage.log.id);
  let own: Log = stage.log;
  let lostTo: Saved["lostTo"];
  for (;;) {
    const saved = await writeLog(journal, format, own);
    const shared = sharedPast(saved, own.records);
    const isOurs = shared === own.records.length && shared === saved.length;
    if (isOurs) return { stage: withLog(stage, own), lostTo };
    const theirs = orThrow(openLog(format, own.id, saved));
    if (shared === own.records.length) return { stage: withLog(stage, theirs), lostTo };

    const isSameWord = "log" in shown && wordInPlay(shown) === wordInPlay(withLog(stage, theirs));
    const unsaved = own.records.slice(shared, lostTo ? undefined : -1);
    own = isSameWord ? rebased(theirs, unsaved) : theirs;
    lostTo = isSameWord ? "the same word" : "another word";
  }
}
