import { describe, expect, test } from "vitest";
import { practiceWords, statisticsOf } from "./index.ts";

const DAY = 86_400_000;
/** Days are counted on the local calendar, in months whose clocks do not change. */
const START = new Date(2025, 4, 1).getTime();
const round = (day, outcome, more = {}) => ({
  id: `round-${day}`,
  lastAt: new Date(START + day * DAY).toISOString(),
  outcome,
  word: "cat",
  lang: "en",
  misses: 0,
  helped: false,
  mode: "bank",
  group: null,
  ...more,
});

describe("practice", () => {
  const dueDays = (rounds) => practiceWords(rounds).map((word) => (word.dueAt - START) / DAY);

  test("a word comes back after growing intervals, and then no more", () => {
    const rounds = [round(0, "lost"), ...[0.5, 2, 5, 12, 33].map((day) => round(day, "won"))];
    const after = rounds.map((_, index) => dueDays(rounds.slice(0, index + 1)));
    expect(after).toEqual([[0], [1], [5], [12], [33], []]);
  });

  test("a win before it is due does not count, and help starts it over", () => {
    const learning = [round(0, "lost"), round(1, "won")];
    expect(dueDays([...learning, round(1.5, "won")])).toEqual([2]);
    expect(dueDays([...learning, round(1.5, "won", { helped: true, word: "CAT" })])).toEqual([1.5]);
  });

  test("unaided wins and duels bring no word", () => {
    expect(dueDays([round(0, "won"), round(1, "lost", { mode: "duel" })])).toEqual([]);
  });
});

describe("the daily streak", () => {
  const daily = (date, outcome, lastAt = new Date(`2026-${date}T12:00`).toISOString()) =>
    round(0, outcome, { id: `daily-2026-${date}`, mode: "daily", lastAt });
  const atNight = daily("03-02", "won", "2026-03-01T20:00:00.000Z");
  const won = ["02-27", "02-28", "03-01"].map((date) => daily(date, "won"));

  test.each([
    ["stands until today's puzzle is played", won, "03-02", 3],
    ["breaks when today's is lost", [...won, daily("03-02", "lost")], "03-02", 0],
    ["breaks when a day is missed", won, "03-03", 0],
    ["does not count days to come", [...won, daily("03-02", "won")], "03-01", 3],
    [
      "does not count a win before its date",
      [...won, daily("03-02", "won", won[0].lastAt)],
      "03-02",
      3,
    ],
    ["judges that by the clock of the time", [...won, { ...atNight, utcOffset: 60 }], "03-02", 3],
    ["keeps a win from the east", [...won.slice(1), { ...atNight, utcOffset: 540 }], "03-02", 3],
    [
      "is not that of another edition",
      [...won, { ...daily("03-02", "lost"), id: "daily-de-2026-03-02" }],
      "03-02",
      3,
    ],
  ])("%s", (_, rounds, today, streak) => {
    expect(statisticsOf(rounds, `2026-${today}`).daily).toEqual({ streak, bestStreak: 3 });
  });
});

test("streaks follow the order in which rounds ended", () => {
  const rounds = [round(3, "won"), round(1, "won"), round(2, "lost", { group: "pets" })];
  expect(statisticsOf(rounds, "2026-01-01")).toMatchObject({
    streak: 1,
    bestStreak: 1,
    groups: [
      { name: null, played: 2, won: 2 },
      { name: "pets", played: 1, won: 0 },
    ],
  });
});
