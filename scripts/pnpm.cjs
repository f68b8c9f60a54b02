const { spawnSync } = require("node:child_process");
const { existsSync, readFileSync } = require("node:fs");
const { join } = require("node:path");
const { packageManager } = require("../package.json");

const ROOT = join(__dirname, "..");
const STANDARD_ERROR = 2;

// Inherited from `npm install -g` or `npm pack`, these would make pnpm act outside the checkout.
const OUTER_NPM_SETTINGS = /^npm_config_(global|prefix|location|dry_run|json|force)$/i;

/**
 * Runs the pinned pnpm, and exits if it fails. Standard input and output are left to the game.
 * @param {string[]} args @param {number} output @returns {void}
 */
function pnpm(args, output = STANDARD_ERROR) {
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_NPM_SETTINGS.test(name));
  const { status, error } = spawnSync(
    "npx",
    ["--yes", "--prefer-offline", packageManager, ...args],
    {
      cwd: ROOT,
      stdio: ["ignore", output, STANDARD_ERROR],
      shell: process.platform === "win32",
      env: {
        ...Object.fromEntries(inherited),
        TURBO_TELEMETRY_DISABLED: "1",
        npm_config_update_notifier: "false",
      },
    },
  );
  if (status === 0) return;
  console.error(`hangman: "pnpm ${args.join(" ")}" failed. ${error?.message ?? "See above."}`);
  process.exit(status ?? 1);
}

/** Does nothing if what is installed matches the lockfile. @returns {void} */
function install() {
  const [wanted, installed] = ["pnpm-lock.yaml", "node_modules/.pnpm/lock.yaml"]
    .map((file) => join(ROOT, file))
    .map((path) => existsSync(path) && readFileSync(path, "utf8"));
  if (wanted === installed) return;
  const options = ["--frozen-lockfile", "--prod=false", "--ignore-scripts"];
  pnpm(["install", ...options, "--config.confirmModulesPurge=false"]);
}

module.exports = { install, pnpm };
