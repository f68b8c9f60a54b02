import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { Then } from "@cucumber/cucumber";
import type { Page } from "playwright-core";
import { ROOT } from "../../drivers/program.ts";
import { tour } from "./tour.ts";

export const ENGLISH_CATALOGUE = /messages-\w+\/en-/;

// The pseudo-language is English between two marks that Playwright passes over, so the tour works.
const [OPEN, CLOSE] = ["\u200b", "\u00ad"];

export function markMessages(catalogue: string): string {
  return catalogue
    .split(/^(?=[\w-]+ =)/m)
    .map((message) => `${message.replace(/=\s*/, `= ${OPEN}`).trimEnd()}${CLOSE}\n`)
    .join("");
}

/** All that there is to read or hear, but for names of languages and what is not to be translated. */
const TEXTS_ON_PAGE = `(() => {
  const namesLanguage = (element) =>
    element.matches("select:has([value=de]) > option") && /^[a-z]{2,3}(-|$)/.test(element.value);
  const own = (element) =>
    element.translate === false || namesLanguage(element)
      ? ""
      : [...element.childNodes].map((node) => node.data ?? " " + own(node) + " ").join("");
  const spoken = [...document.querySelectorAll("main *")].flatMap((element) =>
    ["aria-label", "placeholder", "title", "data-text"].map((name) => element.getAttribute(name) ?? ""),
  );
  return [own(document.querySelector("main")), document.title, ...spoken];
})()`;

const TYPED_ON_TOUR = /^(My|list|otter|oak|saw|elm|axe|Trees|Tools|x+)$/;
const PLAYERS = /\b(Ann|Ben|W{30})\b/g;

function categoryWords(): Set<string> {
  const folder = join(ROOT, "packages/words/banks");
  const rows = readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => /^(en|daily)[./].*tsv$/.test(file))
    .flatMap((file) => readFileSync(join(folder, file), "utf8").split("\n"));
  return new Set(rows.flatMap((row) => row.split("\t")[2]?.split(/\W+/) ?? []));
}

function outsideMarks(text: string): string {
  const rest = text.replace(new RegExp(`${OPEN}[^${OPEN}${CLOSE}]*${CLOSE}`, "g"), " ");
  return rest === text ? text : outsideMarks(rest);
}

/** The words that are in no message, and the players' names that a browser would translate. */
export async function straysOn(page: Page): Promise<string[]> {
  const categories = categoryWords();
  const isData = (word) => TYPED_ON_TOUR.test(word) || categories.has(word.toLowerCase());
  const texts: string[] = await page.evaluate(TEXTS_ON_PAGE);
  assert.ok(texts[0].includes(OPEN), "The page is not in the pseudo-language.");
  const words = texts.flatMap((text) => outsideMarks(text).match(/\p{L}{2,}/gu) ?? []);
  return [...words.filter((word) => !isData(word)), ...(texts[0].match(PLAYERS) ?? [])];
}

Then(
  "in a pseudo-language, no screen has text of its own",
  { timeout: 300_000 },
  async function () {
    const { files } = this.driver.host;
    for (const [name, text] of files) {
      if (ENGLISH_CATALOGUE.test(name)) files.set(name, Buffer.from(markMessages(String(text))));
    }
    const strays = new Set();
    for await (const screen of tour(this.driver)) {
      for (const word of await straysOn(this.driver.page)) strays.add(`${screen}: ${word}`);
    }
    assert.deepEqual([...strays], []);
  },
);
