import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { Script } from "node:vm";
import type { Host } from "./arguments/invocation.ts";
import type { main } from "./main.ts";

const BUNDLE = join(__dirname, "main.cjs");
const CODE_CACHES = join(__dirname, "code-caches");
const source = readFileSync(BUNDLE, "latin1");

/**
 * V8 accepts a cache from another release of Node, or of another source of the same length, and
 * then crashes. So the name says all that a cache depends on. CPU features are not among that: it
 * holds bytecode. Each mode has its own, so that line mode does not wait for blessed's half.
 */
function codeCacheFor(mode: string): string {
  const digest = source.slice(source.lastIndexOf(" ") + 1);
  const { version, versions, platform, arch, execPath } = process;
  const { size, mtimeMs } = statSync(execPath);
  const name = [mode, digest, version, versions.v8, platform, arch, size, Math.trunc(mtimeMs)];
  return join(CODE_CACHES, name.join("-"));
}

/** A Node that has no cache yet makes its own. Where it cannot, the game only starts slower. */
async function codeCache(): Promise<Buffer | undefined> {
  try {
    const file = codeCacheFor(fstatSync(1).isCharacterDevice() ? "screen" : "line");
    if (!existsSync(file)) {
      accessSync(CODE_CACHES, constants.W_OK);
      (await import("./rehearse.ts")).rehearse(__dirname);
    }
    return readFileSync(file);
  } catch {
    return undefined;
  }
}

function run(args: readonly string[], host: Host, cachedData?: Buffer): Script {
  const wrapped = `(function (module, require, __dirname) {${source}\n})`;
  const script = new Script(wrapped, { filename: BUNDLE, cachedData });
  const bundle = { exports: {} as { main: typeof main } };
  script.runInThisContext()(bundle, require, __dirname);
  void bundle.exports.main(args, host);
  return script;
}

export async function start(args: readonly string[], host: Host): Promise<void> {
  run(args, host, await codeCache());
}

/** The cache is renamed into place, so that a game starting meanwhile never reads half of it. */
export function playAndSaveCodeCache(mode: string, host: Host): void {
  const script = run([], host);
  process.on("exit", () => {
    const draft = join(CODE_CACHES, `${process.pid}.draft`);
    try {
      writeFileSync(draft, script.createCachedData());
      renameSync(draft, codeCacheFor(mode));
    } finally {
      rmSync(draft, { force: true });
    }
  });
}
