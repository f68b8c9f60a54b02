import "fake-indexeddb/auto";
import { readFileSync } from "node:fs";
import { importRounds, readHistory } from "@hangman/journal";
import { openDB } from "idb";
import { beforeEach, expect, test, vi } from "vitest";
import { describeEventStore } from "../../../../packages/journal/testing/store-contract.ts";
import { browserJournal, journalDatabase } from "./journal.ts";
import { createStores } from "./journal-schema.ts";
import { setAside, setAsideOf } from "./set-aside.ts";

beforeEach(() => void vi.stubGlobal("indexedDB", new IDBFactory()));

const stores = ({ task: _ }, use) =>
  use({ one: browserJournal(), other: browserJournal(), erase: browserJournal().erase });

describeEventStore("IndexedDB", test.extend({ stores }));

test("an import mends a damaged round, whose records are kept until all is erased", async () => {
  const file = new URL("../../../../packages/journal/fixtures/export-2.jsonl", import.meta.url);
  const backup = readFileSync(file, "utf8");
  const { id, records } = JSON.parse(backup.split("\n")[1]);
  const [journal, database] = [browserJournal(), journalDatabase()];
  const damaged = records.with(1, { seq: 1 });
  await journal.append(id, damaged);
  expect((await readHistory(journal)).problems).toHaveLength(1);
  const mending = { ...journal, setAside: (id) => setAside(database, id) };
  expect(await importRounds(mending, backup)).toMatchObject({ mended: [id], conflicts: [] });
  expect(await journal.read(id)).toEqual(records);
  expect((await readHistory(journal)).problems).toEqual([]);
  const aside = () => database.use((db) => db.getAll("records", setAsideOf(id)));
  expect(await aside()).toEqual([damaged]);
  await journal.erase();
  expect(await aside()).toEqual([]);
});

const FIXTURE = new URL("../../../../features/fixtures/browser-storage-2.json", import.meta.url);
const { rows: ROWS } = JSON.parse(readFileSync(FIXTURE, "utf8")).databases["hangman-matches"].stores
  .records;
const ID = ROWS.find(([[id]]) => id.startsWith("match-"))[0][0];
const logOf = (wanted) => ROWS.filter(([[id]]) => id === wanted).map(([, record]) => record);
const MATCH = logOf(ID);
const rowsOf = (records) => records.map((record) => [[ID, record.seq], record]);

/** A tab of the last release. It lets go of its database when asked, unless it is frozen. */
async function oldTab(rows, { isFrozen = false } = {}) {
  const db = await openDB("hangman-matches", 1, {
    upgrade: createStores,
    blocking: () => isFrozen || db.close(),
  });
  for (const [key, record] of rows) await db.put("records", record, key);
  return db;
}

const databases = async () => (await indexedDB.databases()).map(({ name }) => name);
const untilMoved = () =>
  vi.waitFor(async () => expect(await databases()).toEqual(["hangman-journal"]), 20_000);

test("the matches of storage version 2 move whole, also when two tabs open at once", async () => {
  await oldTab(ROWS);
  for (const history of await Promise.all([browserJournal(), browserJournal()].map(readHistory))) {
    expect(history).toMatchObject({
      matches: [{ finished: false }, { finished: true }],
      guessings: [{}],
      problems: [],
    });
  }
  await untilMoved();
  const journal = browserJournal();
  for (const [[id]] of ROWS) expect(await journal.read(id)).toEqual(logOf(id));
  expect(await databases()).toEqual(["hangman-journal"]);
});

test("an old tab that does not let go holds nothing up, and what it writes is kept", async () => {
  const old = await oldTab(rowsOf(MATCH.slice(0, -1)), { isFrozen: true });
  const journal = browserJournal();
  expect(await journal.read(ID)).toEqual(MATCH.slice(0, -1));
  await old.put("records", MATCH.at(-1), [ID, MATCH.length - 1]);
  old.close();
  await untilMoved();
  expect(await journal.read(ID)).toEqual(MATCH);
});

test("a match that an old tab takes another way after the move is kept beside ours", async () => {
  const journal = browserJournal();
  const ours = MATCH.with(-1, { ...MATCH.at(-1), event: { type: "round.conceded" } });
  await journal.append(ID, ours);
  await oldTab(rowsOf(MATCH));
  expect(await journal.ids()).toEqual([ID, `${ID}-b`]);
  await untilMoved();
  expect([await journal.read(ID), await journal.read(`${ID}-b`)]).toEqual([ours, MATCH]);
});

test.each([false, true])(
  "erasing takes the old matches too. Moving had begun: %s",
  async (hadBegun) => {
    await oldTab(ROWS);
    const journal = browserJournal();
    if (hadBegun) await journal.ids();
    await journal.erase();
    expect(await browserJournal().ids()).toEqual([]);
  },
);
