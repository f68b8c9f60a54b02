import { writeFileSync } from "node:fs";
import { deriveBanks } from "./banks.ts";
import { BANKS } from "./data.ts";

for (const [file, text] of deriveBanks()) {
  writeFileSync(new URL(file, BANKS), text);
  console.log(`${file}: ${text.split("\n").length - 1} entries`);
}
