/** All that a store needs to know of a record. */
export interface Positioned {
  /** Its position in its log, from 0. */
  readonly seq: number;
}

export interface Terms {
  /** The `at` of the writer's last record. It tells a log that was replaced by one as long. */
  readonly lastAt?: string;
  /** In milliseconds since 1970, for a store whose logs expire. */
  readonly expiresAt?: number;
}

/** Logs of any kind, by id: in memory, files, IndexedDB or Redis. Any call may throw. */
export interface EventStore {
  /** The records from a position on, as written and unchecked. A log that is not there has none. */
  read(id: string, from?: number): Promise<unknown[]>;
  /**
   * True if the log ended just before the first record's `seq`, and now ends with these. Otherwise
   * it is as another writer left it. A wrapper may answer nothing, and the writer then reads.
   */
  // biome-ignore lint/suspicious/noConfusingVoidType: a wrapper's Promise<void> must fit.
  append(id: string, records: readonly Positioned[], terms?: Terms): Promise<boolean | void>;
}

export interface LogEnd {
  readonly length: number;
  readonly last: unknown;
}

/** Whether a store may append. */
export function follows(end: LogEnd, [first]: readonly Positioned[], terms?: Terms): boolean {
  const { at } = Object(end.last);
  return first?.seq === end.length && (terms?.lastAt ?? at) === at;
}

/** The first record for each position wins. What has no position stays, to be reported. */
export function winnersAmong<Stored>(written: readonly Stored[]): Stored[] {
  const winners: Stored[] = [];
  for (const record of written) {
    const { seq } = Object(record);
    if (typeof seq !== "number" || seq >= winners.length) winners.push(record);
  }
  return winners;
}

export interface Decision extends Terms {
  readonly records: readonly Positioned[];
}

export interface Writer<Decided extends Decision> {
  /** What to append to the log as far as it is known, or null for nothing. */
  decide(): Decided | null;
  /** Reads what others have written. It must throw if that changes nothing. */
  catchUp(): Promise<unknown>;
}

/** Appends what a writer decides, which decides again whenever another was first. */
export async function commit<Decided extends Decision>(
  store: EventStore,
  id: string,
  writer: Writer<Decided>,
): Promise<Decided | null> {
  for (;;) {
    const decision = writer.decide();
    if (!decision) return null;
    const { records, lastAt, expiresAt } = decision;
    if (await store.append(id, records, { lastAt, expiresAt })) return decision;
    await writer.catchUp();
  }
}
