import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { extname, join, sep } from "node:path";
import type { Plugin } from "vite";

/** Every static host knows `.txt` and compresses it, which is not true of `.tsv`. */
function bankFiles(root: string): Map<string, string> {
  const paths = readdirSync(root, { recursive: true, encoding: "utf8" }).filter(extname).sort();
  return new Map(
    paths.map((path) => [
      `${path.replaceAll(sep, "/")}.txt`,
      readFileSync(join(root, path), "utf8"),
    ]),
  );
}

/** One hash names the folder of all the banks, so that no script has to list their files. */
export function banks(root: string): Plugin {
  const files = bankFiles(root);
  const hash = createHash("sha256")
    .update([...files].join())
    .digest("hex")
    .slice(0, 8);
  const folder = `banks-${hash}`;
  return {
    name: "banks",
    config: (_, { command }) => ({
      // A built script stands beside the folder, in assets/.
      define: { BANKS_FOLDER: JSON.stringify(command === "build" ? folder : `/${folder}`) },
    }),
    configureServer({ middlewares }) {
      middlewares.use(`/${folder}`, ({ url = "" }, response) => {
        response.end(files.get(url.slice(1)));
      });
    },
    generateBundle() {
      for (const [name, source] of files) {
        this.emitFile({ type: "asset", fileName: `assets/${folder}/${name}`, source });
      }
    },
  };
}
