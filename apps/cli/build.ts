import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "./licences.ts";

// V8 checks only the length of the source against a code cache, so an old one must never be met.
rmSync("dist/main.cache", { force: true });

const { metafile } = await build({
  entryPoints: ["src/main.ts", "src/start.ts"],
  outdir: "dist",
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  // The bundle runs as a vm.Script, which has `require` but no `import()`.
  supported: { "dynamic-import": false },
  plugins: [
    {
      // blessed reaches for its whole index only to measure a tab, and no tab is ever drawn.
      name: "without-blessed-index",
      setup: ({ onResolve }) =>
        onResolve({ filter: /^\.\.\/$/ }, ({ importer }) =>
          importer.includes("blessed") ? { path: "blessed", external: true } : undefined,
        ),
    },
  ],
});

cpSync("../../packages/words/banks", "dist/banks", { recursive: true });
mkdirSync("dist/terminfo/x", { recursive: true });
cpSync("node_modules/blessed/usr/xterm", "dist/terminfo/x/xterm");
writeFileSync("dist/LICENSES.txt", licenceNotices(Object.keys(metafile.inputs)));

// The code cache holds only functions that have run, so play a round before saving it.
const home = mkdtempSync(join(tmpdir(), "hangman-build-"));
const playAndSave = `process.on("exit", require(process.argv[1]).start([], {}).saveCodeCache)`;
execFileSync(process.execPath, ["-e", playAndSave, resolve("dist/start.cjs")], {
  input: "2\ne\n!\n2\n!\n3\n",
  env: { ...process.env, HANGMAN_HOME: home },
});
rmSync(home, { recursive: true });
