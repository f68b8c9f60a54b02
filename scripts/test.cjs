// `npm test` runs every check. `npm run features -- ARGUMENTS` hands its arguments to Cucumber.
// The tasks `platforms` and `redis` are for .ci/run, which installs what they need.
const { ensureBuilt } = require("./checkout.cjs");
const { requireNodeForWebBuild } = require("./node-version.cjs");
const { install, pnpm } = require("./pnpm.cjs");

const STANDARD_OUTPUT = 1;
const [task, ...args] = process.argv.slice(2);

requireNodeForWebBuild();
install();
// Built first, so that no scenario finds the app stale and rebuilds it under another.
ensureBuilt("cli");
ensureBuilt("web");
if (task === undefined) {
  const checks = ["lint", "typecheck", "test", "check:repository"];
  pnpm(["exec", "turbo", "run", ...checks, "--continue", "--concurrency=2"], STANDARD_OUTPUT);
}
if (task === "platforms" || task === "redis") {
  const vitest = ["vitest", "run", `--dir=${task}`, "--no-file-parallelism", ...args];
  pnpm(["--filter=@hangman/features", "exec", ...vitest], STANDARD_OUTPUT);
} else if (task === "features" && args.length > 0) {
  pnpm(["--filter=@hangman/features", "run", "cucumber", ...args], STANDARD_OUTPUT);
} else {
  pnpm(["exec", "turbo", "run", "features", "--log-prefix=none"], STANDARD_OUTPUT);
  console.log("Left out: the tests that need Redis. `npm run test:redis` runs them.");
}
