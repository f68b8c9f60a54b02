import assert from "node:assert/strict";
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { Given, Then, When } from "@cucumber/cucumber";
import { MAX_ROOM_PLAYERS } from "@hangman/engine";
import { eventually, flowing } from "../../drivers/looking.ts";
import { environment, HANGMAN, Program } from "../../drivers/program.ts";
import { Relay } from "../../drivers/relay.ts";
import { listed } from "../sight.ts";

const invitationOn = ({ terminals }) => /Join at (\S+=(\w+))/.exec(terminals.Kim?.stdout) ?? [];

/** Each person has a computer of their own. Kim is the host, whose CODE and LINK the others use. */
async function run(world, name, command) {
  world.terminals ??= {};
  await world.terminals[name]?.stop();
  const [, link, code] = invitationOn(world);
  const [variables, line] = command.split("hangman ");
  const args = line.split(" ").map((arg) => ({ CODE: code, LINK: link })[arg] ?? arg);
  if (!line.includes("LINK")) args.push("--server", world.site ?? world.server.site);
  const folder = join(world.folder, name);
  mkdirSync(folder, { recursive: true });
  const env = environment(folder, Object.fromEntries(new URLSearchParams(variables.trim())));
  const program = Object.assign(new Program(HANGMAN, args, folder, env), { command });
  world.terminals[name] = program;
  world.cleanUps.push(() => program.stop());
  await eventually(() => assert.ok(program.stdout.includes("\n") || program.hasEnded));
}

Given("the server's host key is {string}", function (hostKey) {
  return this.server.restart({ hostKey });
});

Given("the server hangs up on everyone", async function () {
  const relay = await new Relay().start();
  this.cleanUps.push(() => relay.stop());
  this.site = relay.site;
});

When("{word} runs {string}", function (name, command) {
  return run(this, name, command);
});

When("{word} runs the same command again", function (name) {
  return run(this, name, this.terminals[name].command);
});

When("{word} enters {string}", function (name, lines) {
  this.terminals[name].child.stdin.write(`${listed(lines).join("\n")}\n`);
});

When("the room fills up", async function () {
  const [, , code] = invitationOn(this);
  const names = Array.from({ length: MAX_ROOM_PLAYERS }, (_, n) => `Pupil ${n}`);
  for (const name of names) await this.server.wire({ code, name });
});

When(
  "players join under a formula and under a name that would clear the screen",
  async function () {
    const [, , code] = invitationOn(this);
    for (const name of ["=1+1", "\u001b[2J\u009b\u202eEve"]) await this.server.wire({ code, name });
  },
);

Then(/^(\w+)'s terminal shows ["'](.*)["']$/, function (name, text) {
  const program = this.terminals[name];
  return eventually(() =>
    assert.ok(flowing(program.stdout).includes(text), program.stdout + program.stderr),
  );
});

Then(/^(\w+)'s terminal does not show "(.*)"$/, function (name, text) {
  assert.doesNotMatch(this.terminals[name].stdout, RegExp(text, "i"));
});

Then(/^(\w+)'s terminal has had no control character$/, function (name) {
  assert.doesNotMatch(this.terminals[name].stdout, /(?!\n)[\p{Cc}\p{Cf}]/u);
});

Then(/^(\w+)'s last object has "(\w+)\.(\w+)" "(.*)"$/, function (name, part, key, value) {
  const objects = () =>
    this.terminals[name].stdout
      .trimEnd()
      .split("\n")
      .map((line) => JSON.parse(line));
  return eventually(() => assert.equal(objects().at(-1)[part][key], value));
});

Then(/^(\w+)'s command exits with (\d+)$/, async function (name, code) {
  assert.equal(await this.terminals[name].exitCode, Number(code), this.terminals[name].stderr);
});

Then(/^(\w+)'s command is refused with ["'](.*)["']$/, async function (name, reason) {
  const program = this.terminals[name];
  assert.equal(await program.exitCode, 2);
  assert.match(program.stderr, /^hangman: [^\n]+\n$/);
  assert.ok(program.stderr.includes(reason), program.stderr);
});
