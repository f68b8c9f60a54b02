import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const CORE = ["engine", "words", "lists", "solver", "journal", "challenge"];

// Imports point from the apps to the packages, and among the packages toward the engine.
const MAY_IMPORT = {
  "packages/engine": [],
  "packages/words": ["engine"],
  "packages/lists": ["engine"],
  "packages/solver": ["engine"],
  "packages/journal": ["engine"],
  "packages/challenge": ["engine"],
  "packages/classroom": ["engine", "journal", "challenge"],
  "packages/session": CORE,
  "packages/activity": ["engine", "journal", "challenge", "session"],
  "packages/messages": ["engine", "journal", "classroom", "session"],
  "packages/rooms": ["engine", "session"],
  "apps/server": ["engine", "words", "journal", "session", "rooms"],
  "apps/cli": [...CORE, "classroom", "session", "messages", "rooms", "server", "activity"],
  "apps/library": [...CORE, "session", "messages"],
  "apps/web": [...CORE, "classroom", "session", "messages", "rooms", "activity"],
};

function importsOf(folder) {
  return readdirSync(join(folder, "src"), { recursive: true })
    .filter((file) => /\.tsx?$/.test(file) && !/\.test\.|fixtures/.test(file))
    .map((file) => join(folder, "src", file))
    .flatMap((file) =>
      [...readFileSync(file, "utf8").matchAll(/(?:from |import\(?\s*)"([^"\s]+)"/g)].map(
        ([, target]) => ({ file, target }),
      ),
    );
}

test("every package and app has a rule", () => {
  const folders = ["apps", "packages"].flatMap((top) =>
    readdirSync(top).map((name) => `${top}/${name}`),
  );
  expect(folders.sort()).toEqual(Object.keys(MAY_IMPORT).sort());
});

test.each(Object.entries(MAY_IMPORT))("%s imports only what it may", (folder, allowed) => {
  const isForbidden = ({ file, target }) => {
    if (target.startsWith("@hangman/")) return !allowed.includes(target.split("/")[1]);
    if (target.startsWith("node:")) return !["apps/cli", "apps/server"].includes(folder);
    const reached = join(file, "..", target);
    return target.startsWith(".") && !reached.startsWith(folder) && reached !== "package.json";
  };
  const imports = importsOf(folder);
  expect(imports.length).toBeGreaterThan(0);
  expect(imports.filter(isForbidden)).toEqual([]);
});

/** Biome's rule against cycles passes over the imports of types. */
test("no files import each other in a circle", () => {
  const targets = new Map();
  for (const { file, target } of Object.keys(MAY_IMPORT).flatMap(importsOf)) {
    if (!target.startsWith(".")) continue;
    targets.set(file, [...(targets.get(file) ?? []), join(file, "..", target)]);
  }
  const done = new Set();
  function circlesFrom(file, path) {
    if (path.includes(file)) return [[...path.slice(path.indexOf(file)), file].join(" > ")];
    if (done.has(file)) return [];
    done.add(file);
    return (targets.get(file) ?? []).flatMap((next) => circlesFrom(next, [...path, file]));
  }
  expect([...targets.keys()].flatMap((file) => circlesFrom(file, []))).toEqual([]);
});
