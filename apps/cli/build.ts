import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { parseCatalogue } from "@hangman/messages";
import { licenceNotices } from "../../scripts/licences.mts";
import { bundle } from "./bundle.ts";
import { CATALOGUE_PARTS } from "./src/language.ts";
import { writeManual } from "./src/manual/write.ts";
import { rehearse } from "./src/start/rehearse.ts";

const CATALOGUES = "../../packages/messages/catalogues";

/** A script's last word names its code cache, which saves hashing it at every start. */
function sign(script: string): void {
  // Regular expressions keep their characters, and one that is not ASCII makes a file slow to read.
  const escaped = (unit: string): string =>
    `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const source = readFileSync(script, "utf8").replace(/[\u0080-\uFFFF]/g, escaped);
  const digest = createHash("sha256").update(source).digest("hex").slice(0, 16);
  writeFileSync(script, `${source}\n// ${digest}`);
}

function writeCatalogue(language: string): void {
  mkdirSync(`dist/catalogues/${language}`, { recursive: true });
  for (const part of CATALOGUE_PARTS) {
    const parsed = parseCatalogue(readFileSync(`${CATALOGUES}/${language}/${part}.ftl`, "utf8"));
    writeFileSync(`dist/catalogues/${language}/${part}.json`, JSON.stringify(parsed));
  }
}

rmSync("dist", { recursive: true, force: true });
const sources = await bundle("dist");
for (const script of readdirSync("dist")) sign(`dist/${script}`);

cpSync("../../packages/words/banks", "dist/banks", { recursive: true });
for (const language of readdirSync(CATALOGUES)) writeCatalogue(language);
writeManual("dist", JSON.parse(readFileSync("../../package.json", "utf8")).version);
mkdirSync("dist/code-caches");
rehearse("dist");
// Written last: scripts/checkout.cjs takes it as the sign of a finished build.
writeFileSync("dist/LICENSES.txt", licenceNotices(sources));
