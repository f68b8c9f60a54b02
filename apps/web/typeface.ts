import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import subsetFont from "subset-font";
import type { Plugin } from "vite";

/** First and last code points. theme.css tells the browser which file has which. */
const CUTS = {
  plain: [
    [0x20, 0x7e],
    [0xa0, 0xa0],
    [0xb7, 0xb7],
    [0x2018, 0x2019],
    [0x2026, 0x2026],
  ],
  accented: [
    [0xa1, 0x2bc],
    [0x2000, 0x20ac],
  ],
} as const;

const OPTIONS = { targetFormat: "woff2" as const, keepFeatures: ["kern", "liga"] };

const characters = ([first, last]: readonly [number, number]): string =>
  String.fromCodePoint(...Array.from({ length: last - first + 1 }, (_, at) => first + at));

/** Cuts the Latin typeface in two, as `~typeface/NAME.woff2`, so that English loads half of it. */
export function typeface(latin: string, folder: string): Plugin {
  return {
    name: "typeface",
    config: () => ({ resolve: { alias: { "~typeface": folder } } }),
    async buildStart() {
      mkdirSync(folder, { recursive: true });
      for (const [name, ranges] of Object.entries(CUTS)) {
        const cut = await subsetFont(readFileSync(latin), ranges.map(characters).join(""), OPTIONS);
        writeFileSync(join(folder, `nunito-${name}.woff2`), cut);
      }
    },
  };
}
