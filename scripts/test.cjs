// `npm run check` runs what needs no built app, and `npm test` goes on to the apps' scenarios.
// `npm run features -- ARGUMENTS` hands its arguments to Cucumber.
// The tasks `platforms` and `redis` are for .ci/run, which installs what they need.
const { ensureBuilt } = require("./checkout.cjs");
const { requireNodeForWebBuild } = require("./node-version.cjs");
const { install, pnpm } = require("./pnpm.cjs");

const STANDARD_OUTPUT = 1;
const CHECKS = ["test:units", "lint", "typecheck", "typecheck:scripts", "test:rules"];
const SUITES = ["features:web", "features:processes", "features:terminal", "features:rooms"];
const QUIETLY = ["--continue", "--concurrency=2", "--output-logs=errors-only"];
// Two at a time, so that one suite has the cores while another waits.
const SIDE_BY_SIDE = ["--concurrency=2", "--log-order=grouped", "--log-prefix=none"];
const [task = "all", ...args] = process.argv.slice(2);

/** @param {string[]} words @returns {void} */
const turbo = (...words) => pnpm(["exec", "turbo", ...words], STANDARD_OUTPUT);
/** @param {string[]} words @returns {void} */
const inFeatures = (...words) =>
  pnpm(["--filter=@hangman/features", "exec", ...words], STANDARD_OUTPUT);

/** Built first, so that no scenario finds the app stale and rebuilds it under another. */
function buildApps() {
  ensureBuilt("cli");
  ensureBuilt("web");
}

function withTools() {
  buildApps();
  inFeatures("vitest", "run", `--dir=${task}`, "--no-file-parallelism", ...args);
}

/** @type {Record<string, () => void>} */
const TASKS = {
  check: () => turbo("run", ...CHECKS, ...QUIETLY, ...args),
  watch: () => turbo("watch", ...CHECKS, "--continue", "--concurrency=2", ...args),
  all() {
    turbo("run", ...CHECKS, ...QUIETLY);
    buildApps();
    turbo("run", ...SUITES, ...SIDE_BY_SIDE);
    console.log("Left out: the tests that need Redis. `npm run test:redis` runs them.");
  },
  features() {
    buildApps();
    if (args.length > 0) inFeatures("cucumber-js", ...args);
    else turbo("run", "test:rules", ...SUITES, ...SIDE_BY_SIDE);
  },
  platforms: withTools,
  redis: withTools,
};

requireNodeForWebBuild();
install();
TASKS[task]?.();
