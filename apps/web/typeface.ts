import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

const PLAIN =
  "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789 \u00a0!\"'(),-./:;?_·…";
const LATIN = String.fromCodePoint(...Array(0x20ad).keys());

/** theme.css tells the browser which file has which characters. */
const CUTS = { plain: PLAIN, rest: [...LATIN].filter((it) => !PLAIN.includes(it)).join("") };

const OPTIONS = { targetFormat: "woff2" as const, keepFeatures: ["kern", "liga"] };

/** Cuts the Latin typeface in two, as `~typeface/NAME.woff2`, so that English loads half of it. */
export function typeface(latin: string, folder: string): Plugin {
  return {
    name: "typeface",
    config: () => ({ resolve: { alias: { "~typeface": folder } } }),
    async buildStart() {
      mkdirSync(folder, { recursive: true });
      for (const [name, characters] of Object.entries(CUTS)) {
        const cut = await subsetFont(readFileSync(latin), characters, OPTIONS);
        writeFileSync(join(folder, `nunito-${name}.woff2`), cut);
      }
    },
  };
}
