import { createHash } from "node:crypto";
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { resolve } from "node:path";
import { build } from "esbuild";
import { licenceNotices } from "../../scripts/licences.mts";
import { writeManual } from "./src/manual/write.ts";
import { rehearse } from "./src/rehearse.ts";

const BUNDLE = "dist/main.cjs";
// Written last: scripts/checkout.cjs takes it as the sign of a finished build.
const LICENCES = "dist/LICENSES.txt";

for (const old of [LICENCES, "dist/code-caches"]) rmSync(old, { recursive: true, force: true });

// The bundle is read at every start. These would make it many times as long, so each has a file.
const APART = [
  ...["jschardet", "@e965/xlsx", "@exodus/bytes/encoding-lite.js", "saxes", "entities/decode"],
  ...["socket.io", "socket.io-client", "ioredis", "naughty-words", "uqr"],
];
const fileFor = (name: string): string => `libraries/${name.replace(/\W/g, "")}`;
const libraries = await build({
  entryPoints: APART.map((name) => ({ in: name, out: fileFor(name) })),
  absWorkingDir: resolve("../../packages/lists"),
  nodePaths: [".", "../server"].map((app) => resolve(app, "node_modules")),
  outdir: resolve("dist"),
  outExtension: { ".js": ".cjs" },
  bundle: true,
  platform: "node",
  target: "node20",
  minify: true,
  metafile: true,
});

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
      name: "libraries-apart",
      setup: ({ onResolve }) =>
        onResolve({ filter: new RegExp(`^(${APART.join("|")})$`) }, ({ path }) => ({
          path: `./${fileFor(path)}.cjs`,
          external: true,
        })),
    },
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
const source = readFileSync(BUNDLE, "utf8").replace(/[\u0080-\uFFFF]/g, escaped);
// The bundle's last word names its code caches, which saves hashing it at every start.
const digest = createHash("sha256").update(source).digest("hex").slice(0, 16);
writeFileSync(BUNDLE, `${source}// ${digest}`);

cpSync("../../packages/words/banks", "dist/banks", { recursive: true });
cpSync("../../packages/messages/catalogues", "dist/catalogues", { recursive: true });
mkdirSync("dist/terminfo/x", { recursive: true });
cpSync("node_modules/blessed/usr/xterm", "dist/terminfo/x/xterm");
writeManual("dist", JSON.parse(readFileSync("../../package.json", "utf8")).version);
mkdirSync("dist/code-caches");
rehearse("dist");
writeFileSync(
  LICENCES,
  licenceNotices(Object.keys({ ...metafile.inputs, ...libraries.metafile.inputs })),
);
