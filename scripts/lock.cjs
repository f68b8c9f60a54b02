const { readFileSync, rmSync, statSync, writeFileSync } = require("node:fs");

const RETRY_MS = 200;
const WRITING_MS = 10_000;

/** @param {number} pid @returns {boolean} */
function hasEnded(pid) {
  try {
    process.kill(pid, 0);
    // A restarted container hands out the same ids again.
    return pid === process.pid;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
}

/** A lock that was left by a killed process holds nothing. @param {string} file @returns {boolean} */
function isAbandoned(file) {
  try {
    const holder = readFileSync(file, "utf8");
    // It is empty while it is being written, or if its writer was killed just then.
    if (!(Number(holder) > 0)) return Date.now() - statSync(file).mtimeMs > WRITING_MS;
    // The holder may have ended only after it handed the lock on.
    return hasEnded(Number(holder)) && readFileSync(file, "utf8") === holder;
  } catch {
    return false;
  }
}

/**
 * Under a lock of its own, or a slower waiter would remove the lock that a quicker one had taken.
 * @param {string} file @returns {void}
 */
function removeIfAbandoned(file) {
  withLock(`${file}.takeover`, () => isAbandoned(file) && rmSync(file, { force: true }));
}

/** @param {string} file @param {() => void} action @returns {void} */
function withLock(file, action) {
  for (;;) {
    try {
      writeFileSync(file, `${process.pid}`, { flag: "wx" });
      break;
    } catch (error) {
      if (/** @type {NodeJS.ErrnoException} */ (error).code !== "EEXIST") throw error;
    }
    if (isAbandoned(file)) removeIfAbandoned(file);
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  const release = () => rmSync(file, { force: true });
  process.once("exit", release);
  action();
  process.off("exit", release);
  release();
}

module.exports = { withLock };
