// Runs before the checkout is packed, when it is installed from a git URL, and after `pnpm install`.
const { existsSync, lstatSync, mkdirSync, realpathSync, unlinkSync } = require("node:fs");
const { join } = require("node:path");
const { name } = require("../package.json");
const { ensureBuilt } = require("./checkout.cjs");
const { requireNodeForWebBuild } = require("./node-version.cjs");

/**
 * Under `npm install -g git+…`, the nested npm inherits --global and links its temporary clone
 * into the prefix. The outer npm would unpack through that link, and then delete the clone.
 * @returns {void}
 */
function removeLinkToThisClone() {
  const prefix = process.env.npm_config_global_prefix ?? "";
  const link = join(prefix, process.platform === "win32" ? "" : "lib", "node_modules", name);
  if (!existsSync(link) || !lstatSync(link).isSymbolicLink()) return;
  if (realpathSync(link) !== realpathSync(join(__dirname, ".."))) return;
  unlinkSync(link);
  mkdirSync(link);
}

requireNodeForWebBuild();
if (process.env._PACOTE_NO_PREPARE_ && process.env.npm_config_global) removeLinkToThisClone();
else {
  ensureBuilt("cli");
  ensureBuilt("library");
  ensureBuilt("web");
}
