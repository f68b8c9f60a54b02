import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

// A block quotes the file of the last link before it. The install test runs the `js` ones instead.
const BLOCK = /^```(?!js\n)\w+\n([\s\S]*?)^```/gm;
const GAP = /^ *(?:\/\/|#) …\n/m;

const page = readFileSync("docs/library.md", "utf8");
const quotations = [...page.matchAll(BLOCK)].map(({ 1: code, index }) => {
  const [, link] = [...page.slice(0, index).matchAll(/\]\(([^)]+)\)/g)].at(-1);
  return { file: join("docs", link), code };
});
const unindented = (code) => `\n${code}`.replace(/^ +/gm, "");

test.each(quotations)("the library's page quotes $file as it is", ({ file, code }) => {
  const source = unindented(readFileSync(file, "utf8"));
  for (const part of code.split(GAP)) expect(source).toContain(unindented(part));
});
