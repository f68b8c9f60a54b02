import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { FluentBundle, FluentResource } from "@fluent/bundle";
import { describe, expect, test } from "vitest";
import { UI_LANGUAGES } from "./languages.ts";

const CATALOGUES = join(import.meta.dirname, "../catalogues");
const PLURALS = ["zero", "one", "two", "few", "many", "other"];

const filesOf = (language) => readdirSync(join(CATALOGUES, language));
const resourceOf = (language, file) =>
  new FluentResource(readFileSync(join(CATALOGUES, language, file), "utf8"));
const messagesOf = (language) =>
  filesOf(language).flatMap((file) =>
    resourceOf(language, file).body.map((it) => ({ ...it, file })),
  );

function partsOf(node, type) {
  if (typeof node !== "object" || node === null) return [];
  const inner = Object.values(node).flatMap((child) => partsOf(child, type));
  return node.type === type ? [node, ...inner] : inner;
}

const sorted = (names) => [...new Set(names)].sort();
const keysOf = (select) => select.variants.map(({ key }) => key.value);
const variablesOf = (message) => sorted(partsOf(message, "var").map(({ name }) => name));
const casesOf = (message) =>
  sorted(partsOf(message, "select").flatMap(keysOf)).filter(
    (key) => typeof key === "string" && !PLURALS.includes(key),
  );
const outlineOf = (language) =>
  Object.fromEntries(
    messagesOf(language)
      .filter(({ id }) => !id.startsWith("-"))
      .map((it) => [`${it.file} ${it.id}`, `${variablesOf(it)} [${casesOf(it)}]`]),
  );

test("every language on offer has a catalogue", () => {
  expect(readdirSync(CATALOGUES).sort()).toEqual(Object.keys(UI_LANGUAGES).sort());
});

describe.each(Object.keys(UI_LANGUAGES))("%s", (language) => {
  test("has the English messages, with their variables and cases", () => {
    expect(outlineOf(language)).toEqual(outlineOf("en"));
  });

  test("has each plural form that a count below 1,000 needs", () => {
    const rules = new Intl.PluralRules(language);
    const needed = sorted(Array.from({ length: 1_000 }, (_, count) => rules.select(count)));
    const isLacking = (select) => {
      const keys = keysOf(select);
      const missing = needed.filter((form) => !keys.includes(form));
      // The default variant stands for one form that is not named.
      const spare = needed.includes(keys[select.star]) ? 0 : 1;
      return keys.includes("one") && missing.length > spare;
    };
    const lacking = messagesOf(language).filter((it) => partsOf(it, "select").some(isLacking));
    expect(lacking.map(({ id }) => id)).toEqual([]);
  });

  test("formats every message", () => {
    const bundle = new FluentBundle(language);
    const errors = filesOf(language).flatMap((file) =>
      bundle.addResource(resourceOf(language, file)),
    );
    for (const message of messagesOf(language).filter(({ id }) => !id.startsWith("-"))) {
      const values = Object.fromEntries(variablesOf(message).map((name) => [name, 2]));
      bundle.formatPattern(message.value, values, errors);
    }
    expect(errors).toEqual([]);
  });
});
