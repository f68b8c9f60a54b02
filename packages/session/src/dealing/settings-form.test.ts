import { expect, test } from "vitest";
import { DEFAULT_SETTINGS } from "../settings.ts";
import { settingsForm } from "./settings-form.ts";

const DEPENDENT = ["pictureClues", "strictAccents", "givesArticles", "inOrder"];
const namesIn = ({ common, folded }) => [...common, ...folded].map(([name]) => name);

test.each([
  ["en", undefined, ["pictureClues"]],
  ["de", undefined, ["pictureClues", "strictAccents"]],
  ["en", ["cat"], ["inOrder"]],
  ["en", ["café"], ["strictAccents", "inOrder"]],
  ["fr", ["l’eau"], ["strictAccents", "givesArticles", "inOrder"]],
  ["he", ["שלום"], ["inOrder"]],
])("the words %s %j are offered only what applies", (lang, texts, offered) => {
  const list = texts && { lang, entries: texts.map((text) => ({ text, clue: null })) };
  const form = settingsForm(DEFAULT_SETTINGS, { ...DEFAULT_SETTINGS, lang }, list);
  expect(namesIn(form).filter((name) => DEPENDENT.includes(name))).toEqual(offered);
  expect(form.isUnfolded).toBe(false);
});

test("a rule that is on stays in sight, also just after it is turned off", () => {
  const strict = { ...DEFAULT_SETTINGS, strictAccents: true };
  expect(namesIn(settingsForm(DEFAULT_SETTINGS, strict))).toContain("strictAccents");
  const form = settingsForm(strict, DEFAULT_SETTINGS);
  expect(namesIn(form)).toContain("strictAccents");
  expect(form.isUnfolded).toBe(true);
});
