import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { expect, test } from "vitest";
import expected from "../fixtures/layouts/expected.json";
import { readList } from "./index.ts";

const fixture = (name) => readFileSync(new URL(`../fixtures/layouts/${name}`, import.meta.url));
const triples = ({ entries }) => entries.map(Object.values).sort();

function choicesOf(args = []) {
  const options = Object.fromEntries(
    ["lang", "header", "columns", "split"].map((name) => [name, { type: "string" }]),
  );
  const { header, columns, ...rest } = parseArgs({ args, options }).values;
  return { ...rest, header: header && header === "yes", columns: columns?.split(",") };
}

test.each(Object.entries(expected))(
  "%s is read without a doubt",
  async (name, { entries, options }) => {
    const list = await readList(fixture(name), name, choicesOf(options));
    expect(triples(list)).toEqual(entries.toSorted());
    expect(list.doubts).toEqual([]);
  },
);

test.each(Object.entries(expected).filter(([, { ambiguous }]) => ambiguous))(
  "%s is read rightly without its options, or a doubt's other way is right",
  async (name, { entries }) => {
    const list = await readList(fixture(name), name);
    const others = await Promise.all(
      list.doubts.flatMap(({ ways }) =>
        ways.map(({ choices }) => readList(fixture(name), name, choices)),
      ),
    );
    expect([list, ...others].map(triples)).toContainEqual(entries.toSorted());
  },
);
