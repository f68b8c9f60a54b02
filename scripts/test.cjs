// `npm run check` runs what needs no built app, and `npm test` goes on to the apps' scenarios.
// `npm run features -- ARGUMENTS` hands its arguments to Cucumber.
// The tasks `platforms` and `redis` are for .ci/run, which installs what they need.
const { ensureBuilt } = require("./checkout.cjs");
const { requireNodeForWebBuild } = require("./node-version.cjs");
const { install, pnpm } = require("./pnpm.cjs");

const STANDARD_OUTPUT = 1;
const CHECKS = ["test:units", "lint", "typecheck", "typecheck:scripts", "features:engine"];
const QUIETLY = ["--continue", "--concurrency=2", "--output-logs=errors-only"];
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
    turbo("run", "features", "--log-prefix=none");
    console.log("Left out: the tests that need Redis. `npm run test:redis` runs them.");
  },
  features() {
    buildApps();
    if (args.length > 0) inFeatures("cucumber-js", ...args);
    else turbo("run", "features:engine", "features", "--log-prefix=none");
  },
  platforms: withTools,
  redis: withTools,
};

requireNodeForWebBuild();
install();
TASKS[task]?.();
