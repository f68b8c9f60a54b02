import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { build, type Plugin } from "rolldown";
import { licenceNotices } from "../../scripts/licences.mts";
import { writeManual } from "./src/manual/write.ts";

const oldBlessed: Plugin = {
  name: "old-blessed",
  // It reaches for its whole index only to measure a tab, and no tab is ever drawn.
  resolveId: {
    filter: { id: /^\.\.\/$/ },
    handler: (_, importer) =>
      importer?.includes("blessed") ? { id: "blessed", external: true } : null,
  },
  // The bundler refuses octals in their old spelling: '\200' and 0377.
  transform: {
    filter: { id: /blessed.lib.(program|tput)\.js$/ },
    handler: (code) =>
      code
        .replace(/'\\([0-7]{3})'/g, "String.fromCharCode(0o$1)")
        .replace(/(?<= )0([0-7]{3})\b/g, "0o$1"),
  },
};

rmSync("dist", { recursive: true, force: true });

const { output } = await build({
  input: "src/main.ts",
  platform: "node",
  transform: { target: "node20" },
  plugins: [oldBlessed],
  checks: { ineffectiveChunkOptimization: false },
  output: {
    dir: "dist",
    // Node loads CommonJS sooner than modules, and blessed is too old for strict mode.
    format: "cjs",
    strict: false,
    dynamicImportInCjs: false,
    entryFileNames: "main.cjs",
    chunkFileNames: "[name]-[hash].cjs",
    // One script for a round in line mode. Each `import()` becomes another.
    codeSplitting: { groups: [{ name: "game", tags: ["$initial"] }] },
    // Names stay, for the sake of stack traces.
    minify: { mangle: false, codegen: { removeWhitespace: false } },
    comments: false,
  },
});

cpSync("../../packages/words/banks", "dist/banks", { recursive: true });
cpSync("../../packages/messages/catalogues", "dist/catalogues", { recursive: true });
writeManual("dist", JSON.parse(readFileSync("../../package.json", "utf8")).version);
const sources = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
// Written last: scripts/checkout.cjs takes it as the sign of a finished build.
writeFileSync("dist/LICENSES.txt", licenceNotices(sources));
