import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "../../scripts/licences.mts";

const BUNDLE = "dist/main.cjs";

// V8 checks only the length of the source against a code cache, so an old one must never be met.
for (const mode of ["line", "screen"]) rmSync(`dist/${mode}.cache`, { force: true });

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

// Regular expressions keep their characters, and one that is not ASCII makes the file slow to read.
const escaped = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(BUNDLE, readFileSync(BUNDLE, "utf8").replace(/[\u0080-\uFFFF]/g, escaped));

cpSync("../../packages/words/banks", "dist/banks", { recursive: true });
mkdirSync("dist/terminfo/x", { recursive: true });
cpSync("node_modules/blessed/usr/xterm", "dist/terminfo/x/xterm");
writeFileSync("dist/LICENSES.txt", licenceNotices(Object.keys(metafile.inputs)));

// A code cache holds only functions that have run, so each is saved after a round in its mode.
const PRETENCES = {
  line: "",
  screen: `Object.assign(process.stdout, { isTTY: true, columns: 80, rows: 24 });
    Object.assign(process.stdin, { isTTY: true, setRawMode: () => process.stdin });`,
};
const home = mkdtempSync(join(tmpdir(), "hangman-build-"));
for (const [mode, pretence] of Object.entries(PRETENCES)) {
  const script = `${pretence}
    const app = require("./dist/start.cjs").start([], {});
    process.on("exit", () => app.saveCodeCache("${mode}"));`;
  execFileSync(process.execPath, ["--input-type=commonjs", "-e", script], {
    input: "2\ne\n!\n2\n!\n3\n",
    env: { ...process.env, HANGMAN_HOME: home, TERM: "xterm" },
  });
}
rmSync(home, { recursive: true });
