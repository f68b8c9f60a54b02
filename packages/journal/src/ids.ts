/** A log's id tells its kind, and with it where the log is kept. */
export type LogKind = "round" | "match" | "guessing" | "room";

export function kindOf(id: string): LogKind {
  if (id.startsWith("match-")) return "match";
  if (id.startsWith("room-")) return "room";
  return id.startsWith("guessing-") ? "guessing" : "round";
}

/** Ids name files, so they hold nothing that a path could use. */
export function isLogId(value: unknown): value is string {
  return typeof value === "string" && /^[a-z0-9][a-z0-9-]{0,63}$/.test(value);
}

/** A class's log is in a store of its own. */
export const isClassId = (value: unknown): value is string =>
  isLogId(value) && value.startsWith("class-");

/** Whether it is shown and counted among the matches. */
export const isMatchId = (id: string): boolean => ["match", "room"].includes(kindOf(id));

const stampOf = (time: Date): string =>
  time.toISOString().replace(/[-:]/g, "").replace("T", "-").slice(0, 15);

/** Of the report on a room's match. It is the same on each of the host's devices. */
export function roomLogId(code: string, startedAt: Date): string {
  return `room-${stampOf(startedAt)}-${code.toLowerCase()}${startedAt.getUTCMilliseconds()}`;
}

/** Sorts by time, as in `20261225-093000-k3x9qa`. Any kind but a round has its name in front. */
export function newLogId(kind: LogKind, now: Date, random: () => number): string {
  const tail = Math.floor(random() * 36 ** 6).toString(36);
  return `${kind === "round" ? "" : `${kind}-`}${stampOf(now)}-${tail.padStart(6, "0")}`;
}

export interface Daily {
  readonly date: string;
  /** The language of the puzzle, such as `en`. */
  readonly edition: string;
}

/** One id per puzzle is what makes it one try a day, in every process and tab. */
export function dailyRoundId({ date, edition }: Daily): string {
  return edition === "en" ? `daily-${date}` : `daily-${edition}-${date}`;
}

export function dailyOf(id: string): Daily | null {
  const [, edition = "en", date] = /^daily-(?:([a-z]{2,3})-)?(\d{4}-\d\d-\d\d)$/.exec(id) ?? [];
  return date ? { date, edition } : null;
}

/** A match's round has no log of its own, but needs a name in the history. */
export function matchRoundId(matchId: string, position: number): string {
  return `${matchId}-word-${position}`;
}

/** The log that holds what an id names and, for a match's round, its position from 1. */
export function locate(id: string): { readonly logId: string; readonly position: number | null } {
  const [, matchId, position] = /^(match-.+)-word-(\d+)$/.exec(id) ?? [];
  return matchId ? { logId: matchId, position: Number(position) } : { logId: id, position: null };
}
