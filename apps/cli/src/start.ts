import { fstatSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { Host } from "./arguments/commands.ts";
import type { main } from "./main.ts";

const BUNDLE = join(__dirname, "main.cjs");

/** One for each mode, so that line mode does not wait for blessed's half. */
const codeCacheFor = (mode: string): string => join(__dirname, `${mode}.cache`);

function readCodeCache(): Buffer | undefined {
  try {
    return readFileSync(codeCacheFor(fstatSync(1).isCharacterDevice() ? "screen" : "line"));
  } catch {
    return undefined;
  }
}

/** Runs the bundle with V8's code cache, which V8 ignores if another version of Node made it. */
export function start(args: readonly string[], host: Host): { saveCodeCache(mode: string): void } {
  const source = `(function (module, require, __dirname) {${readFileSync(BUNDLE, "latin1")}\n})`;
  const script = new Script(source, { filename: BUNDLE, cachedData: readCodeCache() });
  const bundle = { exports: {} as { main: typeof main } };
  script.runInThisContext()(bundle, require, __dirname);
  void bundle.exports.main(args, host);
  return { saveCodeCache: (mode) => writeFileSync(codeCacheFor(mode), script.createCachedData()) };
}
