const { readFileSync, rmSync, writeFileSync } = require("node:fs");

const RETRY_MS = 200;

/** A lock that was left by a killed process holds nothing. @param {string} file @returns {boolean} */
function isAbandoned(file) {
  try {
    const holder = Number(readFileSync(file, "utf8"));
    // It is empty while it is being written. A restarted container hands out the same ids again.
    if (holder > 0) process.kill(holder, 0);
    return holder === process.pid;
  } catch (error) {
    return /** @type {NodeJS.ErrnoException} */ (error).code === "ESRCH";
  }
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
    if (isAbandoned(file)) rmSync(file, { force: true });
    else Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, RETRY_MS);
  }
  const release = () => rmSync(file, { force: true });
  process.once("exit", release);
  action();
  process.off("exit", release);
  release();
}

module.exports = { withLock };
