import { existsSync, mkdirSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

export const CODE_CACHES = `${__dirname}/code-caches`;

/**
 * V8 accepts a cache from another release of Node, or of another source of the same length, and
 * then crashes. So a cache's folder names the Node, and its file names the source. CPU features do
 * not matter: it holds bytecode.
 */
function folderForThisNode(): string {
  const { version, versions, platform, arch, execPath } = process;
  const binary = statSync(execPath, { throwIfNoEntry: false });
  const name = [version, versions.v8, platform, arch, binary?.size, binary?.mtimeMs.toFixed()];
  return `${CODE_CACHES}/${name.join("-")}`;
}

const FOLDER = folderForThisNode();
const COMPLETE = `${FOLDER}/complete`;
const modules = new Map<string, { exports: unknown }>();
const scriptsByCache = new Map<string, Script>();

export const hasCodeCaches = (): boolean => existsSync(COMPLETE);

/** Node's `require`, but the app's own scripts are run from their code caches, if they have any. */
export function load(name: string): unknown {
  if (!name.startsWith("./")) return require(name);
  const known = modules.get(name);
  if (known) return known.exports;

  const filename = __dirname + name.slice(1);
  const source = readFileSync(filename, "latin1");
  const cache = `${FOLDER}/${source.slice(source.lastIndexOf(" ") + 1)}`;
  const script = new Script(`(function (module, exports, require, __dirname) {${source}\n})`, {
    filename,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  scriptsByCache.set(cache, script);
  const loaded = { exports: {} };
  modules.set(name, loaded);
  script.runInThisContext().call(loaded.exports, loaded, loaded.exports, load, __dirname);
  return loaded.exports;
}

/** Each is renamed into place, so that a game starting meanwhile never reads half of one. */
export function saveCodeCaches(isComplete: boolean): void {
  mkdirSync(FOLDER, { recursive: true });
  const draft = `${FOLDER}/${process.pid}.draft`;
  for (const [cache, script] of scriptsByCache) {
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, cache);
  }
  if (isComplete) writeFileSync(COMPLETE, "");
}
