import { type Game, isMove, type Match } from "@hangman/engine";
import {
  extended,
  formatOf,
  type Journal,
  type JournalRecord,
  kindOf,
  type Log,
  openLog,
  orThrow,
  sharedPast,
  writeLog,
} from "@hangman/journal";

export interface Saved<Kept extends Log = Log> {
  /** What to show, and to extend next. */
  readonly log: Kept;
  /**
   * Another tab or process wrote first, so the last event did not happen. If the same word is still
   * in play, the command is worth trying again. A log that was erased is not written again.
   */
  readonly lostTo?: "the same word" | "another word" | "erased";
}

function wordInPlay({ id, state }: Log): string {
  if (kindOf(id) === "guessing") return id;
  const match = kindOf(id) === "match" ? (state as Match).context : null;
  const { round } = (match?.game ?? (state as Game)).context;
  return `${match?.results.length} ${round?.setup.word}`;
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
export async function save<Kept extends Log>(
  journal: Journal,
  shown: Log | null,
  log: Kept,
): Promise<Saved<Kept>> {
  const format = formatOf(log.id);
  let own: Log = log;
  let lostTo: Saved["lostTo"];
  for (;;) {
    const saved = await writeLog(journal, format, own);
    const shared = sharedPast(saved, own.records);
    const isOurs = shared === own.records.length && shared === saved.length;
    if (isOurs) return { log: own as Kept, lostTo };
    const theirs = orThrow(openLog(format, own.id, saved));
    if (shared === own.records.length) return { log: theirs as Kept, lostTo };

    const isSameWord = shown !== null && wordInPlay(shown) === wordInPlay(theirs);
    const unsaved = own.records.slice(shared, lostTo ? undefined : -1);
    own = isSameWord ? rebased(theirs, unsaved) : theirs;
    lostTo = isSameWord ? "the same word" : "another word";
  }
}
