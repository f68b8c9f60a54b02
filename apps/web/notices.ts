import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";

const PACKAGE_FOLDER = /^(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//;

function noticeOf(folder: string): string {
  const { name, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8") : `By ${author?.name ?? author}.`;
  return `## ${name} (${license})\n\n${text.trim()}\n`;
}

/**
 * The built folder is passed on alone, so it carries the notices of its words and of every package
 * in it. Vite's own `build.license` misses what only a worker or a style sheet uses.
 */
export function notices(
  wordsNotice: string,
  packages: string[],
): Record<"page" | "worker", Plugin> {
  const folders = new Set(packages);
  const collect: Plugin["renderChunk"] = (_code, { moduleIds }) => {
    for (const id of moduleIds) {
      const folder = PACKAGE_FOLDER.exec(id)?.[1];
      if (folder && !id.startsWith("\0")) folders.add(folder);
    }
  };
  return {
    worker: { name: "notices", renderChunk: collect },
    page: {
      name: "notices",
      renderChunk: collect,
      generateBundle(): void {
        const parts = [readFileSync(wordsNotice, "utf8"), ...[...folders].map(noticeOf).sort()];
        // The byte order mark names the encoding on hosts that do not.
        const source = `\uFEFF${parts.join("\n")}`;
        this.emitFile({ type: "asset", fileName: "NOTICE.txt", source });
      },
    },
  };
}
