import { expect, test } from "vitest";
import { amountRow, markdownTable, ratioRow } from "./rows.ts";
import { interleave, pairedRatio, percentile } from "./samples.ts";

test("a percentile is one of the samples, by rank", () => {
  expect([0.2, 0.5, 0.95].map((share) => percentile([100, 9, 20, 3, 50], share))).toEqual([
    3, 20, 100,
  ]);
});

test("a ratio pairs the samples of one turn", () => {
  expect(pairedRatio([20, 200, 90], [10, 100, 10])).toBe(2);
});

test("measures take turns in alternating order, and the warm-up is dropped", async () => {
  let clock = 0;
  const tick = async () => clock++;
  expect(await interleave(2, { a: tick, b: tick })).toEqual({ a: [2, 5], b: [3, 4] });
});

test("a table shows which targets are met, and a failed measure is a miss", () => {
  const rows = [
    ratioRow("Start", [90], [40], 2),
    amountRow("Memory", 61.4, "MB", 100),
    amountRow("Size", 1234, "kB"),
  ];
  expect(markdownTable(rows).split("\n").slice(2)).toEqual([
    "| Start | 40 ms | 90 ms, 2.25× | ≤ 2× | **no** |",
    "| Memory |  | 61 MB | ≤ 100 MB | yes |",
    "| Size |  | 1,234 kB |  |  |",
  ]);
  expect(ratioRow("Start", [], [], 2).met).toBe(false);
});
