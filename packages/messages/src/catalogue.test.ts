import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentResource } from "@fluent/bundle";
import { expect, test } from "vitest";

const ROOT = join(import.meta.dirname, "../../..");
const ENGLISH = join(ROOT, "packages/messages/catalogues/en");

const texts = readdirSync(ENGLISH).map((name) => readFileSync(join(ENGLISH, name), "utf8"));
const ids = texts.flatMap((text) => new FluentResource(text).body.map(({ id }) => id));
const source = ["apps", "packages"]
  .flatMap((top) => readdirSync(join(ROOT, top)).map((name) => join(ROOT, top, name, "src")))
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((file) => join(folder, file)))
  .filter((file) => /(?<!\.test)\.tsx?$/.test(file) && !file.endsWith("message-id.ts"))
  .map((file) => readFileSync(file, "utf8"))
  .join("\n");

test("every message parses, and has an id of its own", () => {
  expect(ids).toEqual(texts.flatMap((text) => text.match(/^[\w-]+(?= =)/gm)));
  expect(ids.filter((id, place) => ids.indexOf(id) !== place)).toEqual([]);
});

test("every message is used", () => {
  // A term, whose id starts with a hyphen, is used by other messages.
  const isUsed = (id) => source.includes(`"${id}"`) || texts.join().includes(`{ ${id} }`);
  expect(ids.filter((id) => !isUsed(id))).toEqual([]);
});
