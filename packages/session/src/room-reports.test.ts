import { readFileSync } from "node:fs";
import { memoryJournal, readHistory } from "@hangman/journal";
import { expect, test, vi } from "vitest";
import { savedReport } from "./report.ts";
import { keepRoomReports } from "./room-reports.ts";

const ID = "room-20261231-093000-bcdfgh250";
const RECORD = JSON.parse(
  readFileSync(new URL("../fixtures/room-report-1.jsonl", import.meta.url), "utf8"),
);
const { code, mode, title, players, words } = RECORD.event;

function shown(journal, report, warn = vi.fn()) {
  const view = { room: { code, mode, startedAt: Date.parse(RECORD.at) }, report };
  return keepRoomReports({ view: () => view, subscribe() {} }, journal, warn)();
}

test("a report of version 1 opens whole, and is in the history", async () => {
  const journal = memoryJournal();
  await journal.append(ID, [RECORD]);
  expect(await savedReport(journal)).toMatchObject({ id: ID, title, players, words });
  expect(await readHistory(journal)).toMatchObject({
    matches: [{ id: ID, room: code }],
    rounds: [],
  });
});

test("a report that is shown again is saved once, and one that has changed corrects it", async () => {
  const journal = memoryJournal();
  for (const _ of [1, 2]) await shown(journal, { title, players, words });
  expect(await journal.read(ID)).toEqual([RECORD]);
  await shown(journal, { title, words, players: [...players, { ...players[0], name: "Ben" }] });
  expect((await savedReport(journal, ID)).players.map(({ name }) => name)).toEqual(["Ann", "Ben"]);
});

test("the host is told of a report that cannot be saved", async () => {
  const warn = vi.fn();
  const full = { ...memoryJournal(), append: () => Promise.reject(new Error("full")) };
  await shown(full, { title, players, words }, warn);
  expect(warn).toHaveBeenCalledWith({ code: "room-report-not-kept" });
});
