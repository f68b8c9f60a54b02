import { readHistory } from "@hangman/journal";
import { dailyEntry } from "@hangman/words";
import { expect, test } from "vitest";
import { say } from "../../../messages/src/index.ts";
import { open } from "../../testing/harness.ts";
import { menuNews } from "./menu.ts";
import { resultNews } from "./result.ts";

/** A player whose word is always "cat", and whose days of May pass at will. */
function player() {
  const time = { day: 1, minutes: 0 };
  const now = () => new Date(2026, 4, time.day, 9, time.minutes);
  const game = open({ now, settings: { word: "cat" } });
  async function told(id) {
    const news = await resultNews(game.ports, id);
    return news && say(news);
  }
  async function play(command, typed, fields = {}) {
    time.minutes += 15;
    await game.run(command, fields);
    return told((await game.type(typed)).id);
  }
  async function winPuzzle(date) {
    return play("daily", `=${(await dailyEntry(game.ports.loadBank, date)).text}`, { date });
  }
  const menu = async () => menuNews(await readHistory(game.journal), game.ports.settings(), now());
  return { ...game, time, told, play, winPuzzle, menu };
}

test("a result gives the streak, and a best that is beaten but not one that is matched", async () => {
  const { play, told, view } = player();
  const results = new Map();
  for (const typed of ["!", "=cat", "=cat", "!", "=cat", "=cat", "=cat"]) {
    const text = await play("start", typed);
    results.set(view().id, text);
  }
  expect([...results.values()]).toEqual([
    null,
    "Streak: 1 · Best: 1",
    "Streak: 2 · A new best!",
    "Best streak: 2",
    "Streak: 1 · Best: 2",
    "Streak: 2 · Best: 2",
    "Streak: 3 · A new best!",
  ]);
  for (const [id, text] of results) expect(await told(id)).toBe(text);
});

test("practice counts down to a word that is learnt, and the menu counts what is due", async () => {
  const { play, time, menu } = player();
  await play("start", "!");
  const told = [];
  for (time.day of [1, 2, 5, 12, 33]) {
    expect((await menu()).wordsDue).toBe(1);
    told.push(await play("practise", "=cat"));
    expect((await menu()).wordsDue).toBe(0);
  }
  expect(told.slice(2)).toEqual([
    "2 more wins to learn this word.",
    "1 more win to learn this word.",
    "You have learnt this word!",
  ]);
});

test("a puzzle is done for its day, and counts only from that day on", async () => {
  const { winPuzzle, time, menu } = player();
  expect(await winPuzzle("2026-05-01")).toBe(null);
  expect((await menu()).isPuzzleDone).toBe(true);
  time.day = 2;
  expect((await menu()).isPuzzleDone).toBe(false);
  expect(await winPuzzle("2026-05-02")).toBe("Your best daily streak yet!");
  expect(await winPuzzle("2026-05-03")).toBe("Played early: it adds to no daily streak.");
});
