import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { BANK_LANGUAGES } from "../src/languages.ts";
import { deriveBanks, deriveSizes } from "./banks.ts";
import { BANKS } from "./data.ts";

const files = deriveBanks();
for (const lang of Object.keys(BANK_LANGUAGES)) {
  // A language may now have fewer parts.
  rmSync(new URL(lang, BANKS), { recursive: true, force: true });
  mkdirSync(new URL(lang, BANKS));
}
for (const [file, text] of files) writeFileSync(new URL(file, BANKS), text);
writeFileSync(new URL("../src/sizes.ts", import.meta.url), deriveSizes());
console.log(`Wrote ${files.size} files of banks/, and src/sizes.ts.`);
