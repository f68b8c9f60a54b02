import assert from "node:assert/strict";
import {
  appendFileSync,
  chmodSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { Given, Then, When } from "@cucumber/cucumber";
import { runInShell, startInShell, typedLines } from "./shell.ts";

const roundsFolder = (world) => join(world.folder, "home/rounds");
const history = async (world) =>
  JSON.parse((await runInShell(world, "hangman history --json")).stdout);

async function newestFile(world) {
  return join(roundsFolder(world), `${(await history(world))[0].id}.jsonl`);
}

Given("I played {string} with {string}", async function (word, typed) {
  const { code } = await runInShell(this, `hangman --word '${word}'`, typedLines(`2, ${typed}`));
  assert.equal(code, 0);
});

Given("the newest round's file ends in half a record", async function () {
  appendFileSync(await newestFile(this), '\n{"v":1,"seq":3,"at":"2026-');
});

Given("in the newest round's file {string} became {string}", async function (before, after) {
  const file = await newestFile(this);
  const text = readFileSync(file, "utf8");
  assert.ok(text.includes(before));
  this.edited = { file, text: text.replaceAll(before, after) };
  writeFileSync(file, this.edited.text);
});

Then("that file is as it was", function () {
  assert.equal(readFileSync(this.edited.file, "utf8"), this.edited.text);
});

Given("every cache is cut in half", function () {
  const folder = join(this.folder, "home/cache");
  const files = readdirSync(folder).map((name) => join(folder, name));
  assert.equal(files.length, 2);
  for (const file of files) {
    const text = readFileSync(file, "utf8");
    writeFileSync(file, text.slice(0, text.length / 2));
  }
});

When("I play {string} with {string} while the folder is read-only", async function (word, typed) {
  mkdirSync(roundsFolder(this), { recursive: true });
  chmodSync(roundsFolder(this), 0o555);
  // Root may write anywhere, unless it gives that right up.
  const asMortal = process.getuid() === 0 ? "setpriv --bounding-set=-dac_override" : "";
  this.run = await runInShell(this, `${asMortal} hangman --word ${word}`, typedLines(typed));
});

When("{int} games are killed at different moments", async function (games) {
  this.shown = new Map();
  for (let game = 0; game < games; game += 1) {
    const word = `z${game}`;
    const program = startInShell(this, `exec hangman --word ${word} --misses 26`);
    await program.answer();
    await program.answer("2");
    program.child.stdin.write(typedLines([..."abcdefghijklmnopqrstuvwxy"].join(", ")));
    await sleep(game * 2);
    await program.stop("SIGKILL");
    this.shown.set(word, [...program.stdout.matchAll(/^Misses:(.*)\n/gm)].at(-1)[1]);
  }
});

Then("every guess that was shown is still there", async function () {
  const rounds = (await history(this)).reverse();
  assert.equal(rounds.length, this.shown.size);
  for (const [index, shown] of [...this.shown.values()].entries()) {
    assert.ok(rounds[index].guesses.join(", ").startsWith(shown.trim()));
  }
});

When("{int} processes each win {int} rounds at once", async function (processes, rounds) {
  const input = typedLines("2, z, c, a, t").repeat(rounds);
  const play = () => runInShell(this, "hangman --word cat", input);
  const runs = await Promise.all(Array.from({ length: processes }, play));
  for (const { code, stderr } of runs) assert.deepEqual({ code, stderr }, { code: 0, stderr: "" });
});

When(
  "two processes resume it, and guess {string} and {string} at once",
  async function (one, other) {
    const programs = [one, other].map(() => startInShell(this, "exec hangman resume"));
    await Promise.all(programs.map((program) => program.answer()));
    for (const [index, typed] of [one, other].entries())
      programs[index].child.stdin.end(typedLines(typed));
    assert.deepEqual(await Promise.all(programs.map((program) => program.exitCode)), [0, 0]);
  },
);

Then("there is one round, with each of {string} once", async function (letters) {
  const guesses = (await history(this)).map((round) => round.guesses.sort());
  assert.deepEqual(guesses, [letters.split(", ")]);
});

Then("the last {int} rounds had different words", async function (count) {
  const words = (await history(this)).slice(0, count).map((round) => round.word);
  assert.equal(new Set(words).size, count, words.join());
});
