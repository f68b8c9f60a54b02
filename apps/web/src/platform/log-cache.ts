import { type JournalDb, logIds, recordsOf } from "./journal-schema.ts";

// Few enough to replay between two frames.
const BATCH = 25;
// Storing a cache writes all of it, so that waits until it spares more than a few rounds' work.
const CHANGES_WORTH_STORING = 100;

interface Snapshot<Value> {
  /** The key of the last change that the values take in. */
  readonly upTo: number;
  readonly storedUpTo: number;
  readonly values: ReadonlyMap<string, Value>;
}

type Derive<Value> = (id: string, stored: readonly unknown[]) => Value;

/**
 * One value for each log, derived again only for the logs that have changed. A snapshot says
 * how far it goes, so whichever tab stores one last, it is still true.
 */
export class LogCache<Value> {
  // Kept by connection, because erasing the journal ends a connection.
  private readonly latest = new WeakMap<JournalDb, Promise<Snapshot<Value> | undefined>>();
  private readonly name: string;
  private readonly derive: Derive<Value>;

  constructor(name: string, derive: Derive<Value>) {
    this.name = name;
    this.derive = derive;
  }

  async values(db: JournalDb): Promise<Value[]> {
    const known = this.latest.get(db) ?? this.load(db);
    const next = known.then((snapshot) => this.refresh(db, snapshot));
    this.latest.set(
      db,
      next.catch(() => undefined),
    );
    return [...(await next).values.values()];
  }

  private async load(db: JournalDb): Promise<Snapshot<Value> | undefined> {
    try {
      const { upTo, entries } = JSON.parse((await db.get("caches", this.name)) ?? "");
      if (!Number.isInteger(upTo) || !Array.isArray(entries)) return undefined;
      return { upTo, storedUpTo: upTo, values: new Map(entries) };
    } catch {
      return undefined;
    }
  }

  private async refresh(db: JournalDb, known?: Snapshot<Value>): Promise<Snapshot<Value>> {
    const changes = db.transaction("changes").store;
    const [last, changed] = await Promise.all([
      changes.openKeyCursor(null, "prev"),
      known && changes.getAll(IDBKeyRange.lowerBound(known.upTo, true)),
    ]);
    const upTo = last?.key ?? 0;
    if (known?.upTo === upTo) return known;

    const values = new Map(known?.values);
    const stale = changed ? [...new Set(changed)] : await logIds(db);
    for (let start = 0; start < stale.length; start += BATCH) {
      const records = db.transaction("records").store;
      const update = async (id: string): Promise<unknown> =>
        values.set(id, this.derive(id, await records.getAll(recordsOf(id))));
      await Promise.all(stale.slice(start, start + BATCH).map(update));
    }

    const storedUpTo = known?.storedUpTo;
    const isWorthStoring =
      storedUpTo === undefined ||
      upTo - storedUpTo >= CHANGES_WORTH_STORING ||
      stale.length >= BATCH;
    if (!isWorthStoring) return { upTo, storedUpTo, values };
    const json = JSON.stringify({ upTo, entries: [...values] });
    // A cache that cannot be stored only costs time.
    await db.put("caches", json, this.name).catch(() => undefined);
    return { upTo, storedUpTo: upTo, values };
  }
}
