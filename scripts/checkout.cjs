// Plain JavaScript with typed comments, because this runs before anything is installed.
const { existsSync, readdirSync, statSync, utimesSync } = require("node:fs");
const { join } = require("node:path");

const ROOT = join(__dirname, "..");
// Each is the last file that its build writes, so an interrupted build counts as none.
const BUILT = {
  cli: "apps/cli/dist/LICENSES.txt",
  library: "apps/library/dist/LICENSES.txt",
  web: "apps/web/dist/sw.js",
};
// The library is built with the terminal app, so that the examples run once the game has.
const SOURCES = {
  cli: ["apps/cli", "apps/library", "apps/server/src", "packages"],
  library: ["apps/library", "packages"],
  web: ["apps/web", "packages"],
};
const NOT_BUNDLED = /^(node_modules|dist|data|fixtures|scripts|message-id\.ts|\..*|.*\.test\.ts)$/;

/** @param {string} folder @param {number} time @returns {boolean} */
function changedSince(folder, time) {
  return readdirSync(folder, { withFileTypes: true }).some((entry) => {
    if (NOT_BUNDLED.test(entry.name)) return false;
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? changedSince(path, time) : statSync(path).mtimeMs > time;
  });
}

/** @param {keyof typeof BUILT} app @returns {boolean} */
function isStale(app) {
  const built = statSync(join(ROOT, BUILT[app]), { throwIfNoEntry: false });
  if (!built) return true;
  const isNewer = (/** @type {string} */ file) =>
    statSync(join(ROOT, file)).mtimeMs > built.mtimeMs;
  return (
    ["package.json", "pnpm-lock.yaml", "NOTICE.md"].some(isNewer) ||
    SOURCES[app].some((folder) => changedSince(join(ROOT, folder), built.mtimeMs))
  );
}

/** @param {keyof typeof BUILT} app @returns {void} */
function build(app) {
  const { install, pnpm } = require("./pnpm.cjs");
  const isFirst = !existsSync(join(ROOT, BUILT[app]));
  console.error(isFirst ? "Setting Hangman up. This happens once." : "Rebuilding Hangman.");
  const startedAt = new Date();
  install();
  pnpm(["exec", "turbo", "run", "build", `--filter=@hangman/${app}`, "--output-logs=errors-only"]);
  // Turbo leaves a build from its cache untouched, which would look stale for ever.
  utimesSync(join(ROOT, BUILT[app]), startedAt, startedAt);
}

/**
 * Of several games started at once, one builds and the others wait.
 * @param {keyof typeof BUILT} app @returns {void}
 */
function ensureBuilt(app) {
  if (!isStale(app)) return;
  if (app === "web") require("./node-version.cjs").requireNodeForWebBuild();
  require("./lock.cjs").withLock(join(ROOT, ".building"), () => isStale(app) && build(app));
}

module.exports = { ensureBuilt };
