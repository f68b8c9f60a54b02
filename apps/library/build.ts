import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { licenceNotices } from "../../scripts/licences.mts";
import { writeDeclarations } from "./declarations.ts";
import { texts } from "./texts.ts";

const ENTRY_POINTS = ["src/index.ts", "src/engine.ts"];

rmSync("dist", { recursive: true, force: true });

const { metafile } = await build({
  entryPoints: ENTRY_POINTS,
  outdir: "dist",
  chunkNames: "chunks/[name]-[hash]",
  // XState and Valibot too, because `npm install -g git+…` loses a package's dependencies.
  // The root package.json names them only for the sake of the types.
  bundle: true,
  splitting: true,
  format: "esm",
  // What is written for a browser needs nothing of Node's, and so runs in both.
  platform: "browser",
  target: "es2023",
  charset: "utf8",
  // Names stay, for the sake of stack traces.
  minifySyntax: true,
  minifyWhitespace: true,
  lineLimit: 200,
  metafile: true,
  plugins: [texts],
});

writeDeclarations(ENTRY_POINTS, "dist/types");
writeFileSync("dist/package.json", '{ "type": "module" }\n');
// Written last: scripts/checkout.cjs takes it as the sign of a finished build.
writeFileSync("dist/LICENSES.txt", licenceNotices(Object.keys(metafile.inputs)));
