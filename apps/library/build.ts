import { rmSync, writeFileSync } from "node:fs";
import { build } from "rolldown";
import { licenceNotices } from "../../scripts/licences.mts";
import { writeDeclarations } from "./declarations.ts";
import { texts } from "./texts.ts";

const ENTRY_POINTS = ["src/index.ts", "src/engine.ts"];

rmSync("dist", { recursive: true, force: true });

// It bundles XState and Valibot too, because `npm install -g git+…` loses a package's dependencies.
// The root package.json names them only for the sake of the types.
const { output } = await build({
  input: ENTRY_POINTS,
  // What is written for a browser needs nothing of Node's, and so runs in both.
  platform: "browser",
  transform: { target: "es2023" },
  plugins: [texts],
  output: { dir: "dist", chunkFileNames: "chunks/[name]-[hash].js", comments: false },
});

writeDeclarations(ENTRY_POINTS, "dist/types");
writeFileSync("dist/package.json", '{ "type": "module" }\n');
const sources = output.flatMap((file) => (file.type === "chunk" ? file.moduleIds : []));
// Written last: scripts/checkout.cjs takes it as the sign of a finished build.
writeFileSync("dist/LICENSES.txt", licenceNotices(sources));
