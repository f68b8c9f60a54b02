import { readdirSync, readFileSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { Plugin } from "rolldown";

const BANKS = "../../packages/words/banks";
const CATALOGUES = "../../packages/messages/catalogues";

const read = (...path: string[]): string => readFileSync(join(...path), "utf8");

function catalogueOf(language: string): string {
  const parts = readdirSync(join(CATALOGUES, language));
  return parts.map((part) => read(CATALOGUES, language, part)).join("\n");
}

const BANK_FILES = readdirSync(BANKS, { recursive: true, encoding: "utf8" })
  .filter(extname)
  .map((path) => path.replaceAll(sep, "/"));

/** A chunk is named after its module, and `fr-00` says more than `00`. */
const flat = (path: string): string => path.replace("/", "-");

function loaders(kind: string, names: string[]): string {
  const each = names.map((name) => `"${name}": () => import("~${kind}/${flat(name)}")`);
  return `export const ${kind} = { ${each.join(", ")} };`;
}

function moduleAt(path: string): string {
  const [kind, name] = path.split("/");
  if (!name) return loaders("banks", BANK_FILES) + loaders("catalogues", readdirSync(CATALOGUES));
  const bank = BANK_FILES.find((file) => flat(file) === name) ?? name;
  const text = kind === "~banks" ? read(BANKS, bank) : catalogueOf(name);
  return `export default ${JSON.stringify(text)};`;
}

/**
 * Makes each bank and catalogue a module, because `import()` is the one way of loading on demand
 * that Node and every bundler know.
 */
export const texts: Plugin = {
  name: "texts",
  resolveId: { filter: { id: /^~/ }, handler: (id) => id },
  load: { filter: { id: /^~/ }, handler: (id) => ({ code: moduleAt(id), moduleType: "js" }) },
};
