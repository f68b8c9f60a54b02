import assert from "node:assert/strict";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Given, Then, When } from "@cucumber/cucumber";
import { flowing } from "../../drivers/looking.ts";
import { runInShell, typedLines } from "./shell.ts";

const transcript = (file) => readFileSync(`fixtures/transcripts/${file}`, "utf8");
const count = (text, part) => text.split(part).length - 1;

/** `actual`, cut down to the keys that `expected` has. */
function restricted(actual, expected) {
  if (typeof expected !== "object" || expected === null || actual === null) return actual;
  if (Array.isArray(actual)) return actual.map((item, at) => restricted(item, expected[at] ?? {}));
  const keys = Object.keys(expected);
  return Object.fromEntries(keys.map((key) => [key, restricted(actual?.[key], expected[key])]));
}

function assertJson({ code, stdout, stderr }, text) {
  assert.equal(code, 0, stderr);
  const expected = JSON.parse(text);
  assert.deepEqual(restricted(JSON.parse(stdout), expected), expected);
}

Given("a file {string}:", function (name, content) {
  writeFileSync(join(this.folder, name), `${content}\n`);
});

Given("a list {string} of {string}", function (name, words) {
  writeFileSync(join(this.folder, name), typedLines(words));
});

Given("I have deleted {string}", function (name) {
  rmSync(join(this.folder, name));
});

Given("the variable {word} is {string}", function (name, value) {
  this.variables = { ...this.variables, [name]: value };
});

Given("I have run {command}", async function (command) {
  const { code, stderr } = await runInShell(this, command);
  assert.equal(code, 0, stderr);
});

Given("I have run {command} and typed {string}", async function (command, typed) {
  const { code, stderr } = await runInShell(this, command, typedLines(typed));
  assert.equal(code, 0, stderr);
});

Given("I played {string} with {string}", async function (word, typed) {
  const { code } = await runInShell(this, `hangman --word '${word}'`, typedLines(`2, ${typed}`));
  assert.equal(code, 0);
});

When("I run {command}", async function (command) {
  this.run = await runInShell(this, command);
});

When("I run {command} and type {string}", async function (command, typed) {
  this.run = await runInShell(this, command, typedLines(typed));
});

When("I run {command} with the input of the sample {string}", async function (command, name) {
  this.run = await runInShell(this, command, transcript(`${name}.in`));
});

Then("it prints the sample {string} byte for byte", function (name) {
  assert.deepEqual(this.run, { code: 0, stderr: "", stdout: transcript(`${name}.out`) });
});

Then("it prints {string}", function (text) {
  assert.equal(this.run.code, 0, this.run.stderr);
  assert.ok(flowing(this.run.stdout).includes(flowing(text)), this.run.stdout);
});

Then("it prints {string} {int} time(s)", function (text, times) {
  assert.equal(count(this.run.stdout, text), times, this.run.stdout);
});

Then("it prints:", function (text) {
  assert.ok(this.run.stdout.includes(text), this.run.stdout + this.run.stderr);
});

Then("it never prints {string}", function (text) {
  assert.equal(count((this.run.stdout + this.run.stderr).toLowerCase(), text.toLowerCase()), 0);
});

Then("it warns once: {string}", function (text) {
  assert.equal(count(this.run.stderr, text), 1, this.run.stderr);
});

Then("{command} gives:", async function (command, json) {
  assertJson(await runInShell(this, command), json);
});

Then("{command} gives {string}", async function (command, json) {
  assertJson(await runInShell(this, command), json);
});

Then("{command} succeeds", async function (command) {
  const { code, stdout, stderr } = await runInShell(this, command);
  assert.equal(code, 0, stdout + stderr);
});
