import { type Game, InputError, isMove, type Match } from "@hangman/engine";
import {
  commit,
  extended,
  formatOf,
  type Journal,
  type JournalRecord,
  kindOf,
  type Log,
  openLog,
  orThrow,
  settle,
  sharedPast,
} from "@hangman/journal";

export interface Saved<Kept extends Log = Log> {
  /** What to show, and to extend next. */
  readonly log: Kept;
  /**
   * Another tab or process wrote first, so the last event did not happen. If the same word is still
   * in play, the command is worth trying again.
   */
  readonly lostTo?: "the same word" | "another word";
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

/** Appends what the journal lacks of a log, and gives what to show. An erased log stays erased. */
export async function save<Kept extends Log>(
  journal: Journal,
  shown: Log | null,
  own: Kept,
): Promise<Saved<Kept>> {
  const format = formatOf(own.id);
  let log: Log = own;
  let lostTo: Saved["lostTo"];

  // One record at a time: one that followed a record which lost its position in a file could be
  // impossible, and would damage the log for good.
  function decide(): { records: JournalRecord[]; lastAt?: string } | null {
    const { records, stored = 0 } = log;
    const next = records[stored];
    return next ? { records: [next], lastAt: records[stored - 1]?.at } : null;
  }

  // From the start, because the two pasts may have parted anywhere.
  async function catchUp(): Promise<void> {
    const { id, records, stored = 0 } = log;
    const saved = orThrow(settle(format, id, await journal.read(id)));
    const shared = sharedPast(saved, records);
    if (saved.length === 0 && stored > 0) throw new InputError("log-erased");
    if (shared === saved.length) {
      if (shared === stored) throw new InputError("write-lost");
      log = { ...log, stored: shared };
    } else if (shared === records.length) {
      log = orThrow(openLog(format, id, saved));
    } else {
      const theirs = orThrow(openLog(format, id, saved));
      const isSameWord = shown !== null && wordInPlay(shown) === wordInPlay(theirs);
      // A daily puzzle that shares nothing was erased and begun again, and its old moves stay erased.
      const unsaved = records.slice(shared || stored, lostTo ? undefined : -1);
      log = isSameWord ? rebased(theirs, unsaved) : theirs;
      lostTo = isSameWord ? "the same word" : "another word";
    }
  }

  while (await commit(journal, own.id, { decide, catchUp })) {
    log = { ...log, stored: (log.stored ?? 0) + 1 };
  }
  return { log: log as Kept, lostTo };
}
