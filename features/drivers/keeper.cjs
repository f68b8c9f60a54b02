// Runs a command in this terminal and outlives it, to record the state in which it was left.
const { execFileSync, spawn } = require("node:child_process");
const { writeFileSync } = require("node:fs");
const { signals } = require("node:os").constants;

const [command, ...args] = process.argv.slice(2);
// Ctrl+C reaches every process in the terminal.
process.on("SIGINT", () => {});
const game = spawn(command, args, { stdio: "inherit" });
writeFileSync("pid", String(game.pid));
game.on("exit", (code, signal) => {
  // Node cannot read a terminal's settings.
  writeFileSync("stty", execFileSync("stty", ["-a"], { stdio: ["inherit", "pipe", "inherit"] }));
  process.exit(code ?? 128 + signals[signal]);
});
