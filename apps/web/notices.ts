import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { licenceNotices } from "../../scripts/licences.mts";

/**
 * The built folder is passed on alone, so it carries the notices of its words and of every package
 * in it. Vite's own `build.license` misses what only a worker or a style sheet uses.
 */
export function notices(): Record<"page" | "worker", Plugin> {
  const wordsNotice = join(import.meta.dirname, "../../NOTICE.md");
  // The typeface does not pass through the bundler as a module.
  const files = [join(import.meta.dirname, "node_modules/@fontsource/nunito")];
  const collect: Plugin["renderChunk"] = (_code, { moduleIds }) => {
    files.push(...moduleIds.filter((id) => !id.startsWith("\0")));
  };
  return {
    worker: { name: "notices", renderChunk: collect },
    page: {
      name: "notices",
      renderChunk: collect,
      generateBundle(): void {
        const parts = [readFileSync(wordsNotice, "utf8"), licenceNotices(files)];
        // The byte order mark names the encoding on hosts that do not.
        const source = `\uFEFF${parts.join("\n")}`;
        this.emitFile({ type: "asset", fileName: "NOTICE.txt", source });
      },
    },
  };
}
