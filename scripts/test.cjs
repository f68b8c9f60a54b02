// `npm test` runs every check. `npm run features -- ARGUMENTS` hands its arguments to Cucumber.
const { ensureBuilt } = require("./checkout.cjs");
const { install, pnpm } = require("./pnpm.cjs");

const STANDARD_OUTPUT = 1;
const [task, ...args] = process.argv.slice(2);

install();
// Built first, so that no scenario finds the app stale and rebuilds it under another.
ensureBuilt("cli");
ensureBuilt("web");
if (task !== "features") {
  const checks = ["lint", "typecheck", "test", "check:repository"];
  pnpm(["exec", "turbo", "run", ...checks, "--continue", "--concurrency=2"], STANDARD_OUTPUT);
}
if (task === "features" && args.length > 0) {
  pnpm(["--filter=@hangman/features", "run", "cucumber", ...args], STANDARD_OUTPUT);
} else {
  pnpm(["exec", "turbo", "run", "features", "--log-prefix=none"], STANDARD_OUTPUT);
}
