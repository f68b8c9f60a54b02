import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { Plugin } from "vite";

/** Each text by its name. */
export type Texts = ReadonlyMap<string, string>;

export function bankTexts(root: string): Texts {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(extname).sort();
  return new Map(
    paths.map((path) => [path.replaceAll(sep, "/"), readFileSync(join(root, path), "utf8")]),
  );
}

/**
 * Publishes texts for `fetchText`, and tells the scripts their folder as `NAME_FOLDER`.
 * One hash names the whole folder, so that no script has to list its files.
 */
export function textFolder(name: string, read: () => Texts): Plugin {
  const texts = read();
  const hash = createHash("sha256")
    .update([...texts].join())
    .digest("hex");
  const folder = `${name}-${hash.slice(0, 8)}`;
  return {
    name,
    config: (_, { command }) => {
      // A built script stands beside the folder, in assets/.
      const path = command === "build" ? folder : `/${folder}`;
      return { define: { [`${name.toUpperCase()}_FOLDER`]: JSON.stringify(path) } };
    },
    configureServer({ middlewares }) {
      middlewares.use(`/${folder}`, ({ url = "" }, response) => {
        response.end(read().get(url.slice("/".length, -".txt".length)));
      });
    },
    generateBundle() {
      // Every static host knows `.txt` and compresses it, which is not true of `.tsv` or `.ftl`.
      for (const [file, source] of texts) {
        this.emitFile({ type: "asset", fileName: `assets/${folder}/${file}.txt`, source });
      }
    },
  };
}
