import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { FIRST_FILES } from "./catalogues.ts";

const MESSAGES = join(import.meta.dirname, "../../packages/messages");
const ENGLISH = join(MESSAGES, "catalogues/en");
const OWN_IMPORT = /^import (?!type )[^;]*? from "(\.[^"]+)"/gm;

const read = (...path) => readFileSync(join(...path), "utf8");

function withImports(file, found = new Set()) {
  if (found.has(file)) return found;
  found.add(file);
  for (const [, name] of read(file).matchAll(OWN_IMPORT)) {
    withImports(join(dirname(file), name), found);
  }
  return found;
}

test("the first script names only messages that load with it", () => {
  const sources = withImports(join(import.meta.dirname, "src/main.tsx"));
  expect(sources).toContain(join(import.meta.dirname, "src/game/keyboard.tsx"));
  // The menu loads this one by itself, and no more messages.
  withImports(join(import.meta.dirname, "src/ui/list-in-use.tsx"), sources);
  const script = [...sources, join(MESSAGES, "src/round.ts")].map((file) => read(file)).join();
  const late = readdirSync(ENGLISH)
    .filter((file) => !FIRST_FILES.includes(file))
    .flatMap((file) => read(ENGLISH, file).match(/^[\w-]+(?= =)/gm));
  expect(late.filter((id) => script.includes(`"${id}"`))).toEqual([]);
});
