import {
  excerpt,
  InputError,
  matchViewOf,
  type Report,
  type RoomMode,
  reportOf,
} from "@hangman/engine";
import {
  FORMATS,
  type Journal,
  kindOf,
  locate,
  type MatchLog,
  readHistory,
  readLog,
} from "@hangman/journal";

export interface SavedReport extends Report {
  readonly id: string;
  /** The result code of a finished challenge. */
  readonly code: string | null;
  /** If it is of a room that was hosted here. */
  readonly mode?: RoomMode;
  /** The address that it goes to. */
  readonly handIn?: string;
}

export async function resultCodeOf({ id, records, state }: MatchLog): Promise<string> {
  const { makeResultCode } = await import("@hangman/challenge");
  const events = records.map((record) => record.event);
  // The end of an id is random, and so tells this attempt from any other.
  return makeResultCode({ attempt: id.slice(-6), match: state }, events);
}

/** A saved match, by default the newest. Throws an InputError if there is none. */
export async function readMatch(journal: Journal, wanted?: string): Promise<MatchLog> {
  const id = wanted ?? (await readHistory(journal)).matches.find(({ room }) => !room)?.id;
  if (id === undefined) throw new InputError("no-matches");
  if (kindOf(id) !== "match") throw new InputError("not-a-match", { id: excerpt(id) });
  return readLog(journal, FORMATS.match, locate(id).logId);
}

/** Of a match that was played or hosted here, by default the newest. */
export async function savedReport(journal: Journal, wanted?: string): Promise<SavedReport> {
  const id = wanted ?? (await readHistory(journal)).matches[0]?.id;
  if (id !== undefined && kindOf(id) === "room") {
    const { title, players, words, mode } = (await readLog(journal, FORMATS.room, id)).state;
    return { id, title, finished: true, players, words, code: null, mode };
  }
  const log = await readMatch(journal, id);
  const match = matchViewOf(log.state);
  const code = match.finished && match.isChallenge ? await resultCodeOf(log) : null;
  return { id: log.id, ...reportOf([match]), code, handIn: match.handIn };
}
