import assert from "node:assert/strict";
import { once } from "node:events";
import { get } from "node:http";
import { text } from "node:stream/consumers";
import { Given, Then } from "@cucumber/cucumber";
import { eventually } from "../world.ts";
import { startInShell } from "./shell.ts";

/** Sends the path as written, which fetch would tidy first. */
async function request(world, path) {
  const [response] = await once(
    get({ host: "127.0.0.1", port: world.variables.PORT, path }),
    "response",
  );
  return { status: response.statusCode, body: await text(response) };
}

Given("{command} is serving", async function (command) {
  const server = startInShell(this, `exec ${command}`);
  const url = /^http:\/\/127\.0\.0\.1:(\d+)\/$/m;
  await eventually(() => assert.match(server.stdout, url));
  this.variables = { ...this.variables, PORT: url.exec(server.stdout)[1] };
});

Then("the game's page is at the printed address", async function () {
  const { status, body } = await request(this, "/");
  assert.equal(status, 200);
  assert.match(body, /<title>Hangman/);
});

Then("nothing is served at:", async function (paths) {
  for (const [path] of paths.raw()) assert.equal((await request(this, path)).status, 404, path);
});
