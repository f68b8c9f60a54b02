import assert from "node:assert/strict";
import { Before, defineParameterType, Given, Then, When } from "@cucumber/cucumber";
import { patternOf } from "@hangman/engine";
import { memoryJournal, readHistory } from "@hangman/journal";
import { progressText, say, standingsTable } from "@hangman/messages";
import { keepRoomReports, perform, savedReport } from "@hangman/session";
import { dealFor } from "../../../apps/server/src/dealing.ts";
import { orderOf } from "../../../apps/server/testing/clients.ts";
import { TestServer } from "../../../apps/server/testing/harness.ts";
import { eventually } from "../../drivers/looking.ts";
import { listed } from "../sight.ts";

Before(async function () {
  this.server = await new TestServer().start();
  this.cleanUps.push(() => this.server.close());
  this.people = {};
  this.words = [];
  this.rules = {};
});

defineParameterType({
  name: "person",
  regexp: /[A-Z][a-z]{2}|the host|the newcomer/,
  transformer(name) {
    return this.people[name];
  },
});

/** The server shuffles, so a seed is looked for that leaves the words in the scenario's order. */
async function orderInTurn({ words, rules }) {
  for (let seed = 0; seed < 1_000; seed += 1) {
    const order = orderOf(words, { ...rules, settings: { seed: `${seed}` } });
    const { deck } = await dealFor(order, () => Promise.reject());
    if (deck.map(({ word }) => word).join() === words.join()) return order;
  }
  throw new Error("No seed deals the words in this order.");
}

const hostOf = ({ people }) => people["the host"];

async function join(world, name) {
  const player = await world.server.player({ code: hostOf(world).room.code, name });
  Object.assign(world.people, { [name]: player, "the newcomer": player });
}

/** People act on what they see, so each has heard of the latest word first. */
async function act(world, person, type, fields) {
  const dealt = world.server
    .eventsOf(person.room.code)
    .filter((event) => event.type === (world.rules.mode === "duel" ? "word.set" : "word.called"));
  await eventually(() => assert.equal(person.room.serial, dealt.length));
  await person.do(type, fields);
}

Given("the host's words are {string}", function (words) {
  this.words = listed(words);
});

Given("the mode is {string}", function (mode) {
  this.rules.mode = mode;
});

Given("the room gives each word {int} seconds", function (seconds) {
  this.rules.seconds = seconds;
});

Given("the room goes on by itself after {int} seconds", function (seconds) {
  this.rules.advance = seconds;
});

Given("the room is a survival run", function () {
  this.rules.survival = true;
});

Given("the host plays as {string}", function (name) {
  this.hostsName = name;
});

Given("{string} is/are in a room", async function (names) {
  const host = await this.server.player({ order: await orderInTurn(this), name: this.hostsName });
  for (const name of ["the host", this.hostsName ?? "the host"]) this.people[name] = host;
  this.journal = memoryJournal();
  this.reportsKept = keepRoomReports(host.session, this.journal, assert.fail);
  for (const name of listed(names)) await join(this, name);
});

When(/^"([^"]*)" joins$/, function (name) {
  return join(this, name);
});

When("the host says {string}", function (type) {
  return act(this, hostOf(this), type);
});

When(/^the host (remove|admit|refuse)s "([^"]*)"$/, function (type, name) {
  return act(this, hostOf(this), type, { name });
});

When("the host chooses {string} on {string}", async function (mode, words) {
  // Reports are told apart by when their matches began.
  await this.server.skip(60);
  hostOf(this).session.renew(orderOf(listed(words), { mode }));
  await perform(hostOf(this).session);
});

When(/^the host (locks|unlocks) the room$/, function (verb) {
  return act(this, hostOf(this), "lock", { isLocked: verb === "locks" });
});

When("{person} types {string}", async function (person, moves) {
  for (const typed of listed(moves)) await act(this, person, "move", { typed });
});

When("{person} sets the word {string}", function (person, word) {
  return act(this, person, "set-word", { word });
});

When("{person} sets the word {string} with the clue {string}", function (person, word, clue) {
  return act(this, person, "set-word", { word, clue });
});

When("{person} goes away", async function (person) {
  await this.server.lose(person);
  await this.server.skip(0);
});

When("{person} joins again from the same device", (person) => {
  person.greeting = { ...person.greeting, name: person.room.name };
  return person.enter();
});

When("the server is down for {int} seconds", async function (seconds) {
  await this.server.stop();
  this.server.time += seconds * 1000;
  await this.server.restart();
  for (const person of Object.values(this.people)) {
    person.site = this.server.site;
    this.server.clients.push(person);
  }
});

When("{person} comes back", (person) => person.enter());

When("{int} second(s) pass(es)", function (seconds) {
  return this.server.skip(seconds);
});

Then("{person} sees {string} with {int} miss(es)", (person, pattern, misses) =>
  eventually(() => {
    const { round } = person.view;
    assert.deepEqual([patternOf(round), round.misses], [pattern, misses]);
  }),
);

Then("{person} is told {string}", (person, expected) =>
  eventually(() => {
    const { view, room } = person;
    const told = [view.feedback && say(view.feedback), room?.status && say(room.status)].join(" ");
    assert.ok(told.includes(expected), told);
  }),
);

Then("{person} does not know the word", (person) =>
  eventually(() => {
    const { round } = person.view;
    assert.deepEqual([round.word, round.clue], [null, null]);
    assert.match(patternOf(round), /^_+$/);
  }),
);

Then("{person} has played {int} word(s)", (person, count) =>
  eventually(() => {
    const { room } = person;
    assert.equal(room.players.find(({ name }) => name === room.name).played, count);
  }),
);

Then("the word is unfinished for {person}", (person) =>
  eventually(() => {
    const { word, outcome } = person.view.round;
    assert.deepEqual([typeof word, outcome], ["string", "unfinished"]);
  }),
);

Then("{person} has {int} seconds left", (person, seconds) =>
  eventually(() => assert.equal(person.room.timeKept, seconds * 1000)),
);

Then("the host is waiting for {string}", function (names) {
  return eventually(() => assert.equal(hostOf(this).room.awaited.join(", "), names));
});

Then("the host is asked by {string}", function (names) {
  const asking = () => hostOf(this).room.asking.map(({ name }) => name);
  return eventually(() => assert.equal(asking().join(", "), names));
});

Then("everyone learns that the word was {string}", async function (word) {
  for (const person of Object.values(this.people)) {
    await eventually(() => assert.equal(person.view.round.word, word));
  }
});

Then("the host sees the progress {string}", function (expected) {
  const rows = () => hostOf(this).room.progress.map((row) => `${row.name} ${progressText(row)}`);
  return eventually(() => assert.equal(rows().join("; "), expected));
});

function expectStandings(person, expected) {
  const rows = () => standingsTable(person.room).map((row) => row.join(" "));
  return eventually(() => assert.deepEqual(rows().slice(1), listed(expected)));
}

Then("{person} has the standings {string}", expectStandings);

Then("the standings are {string}", async function (expected) {
  for (const person of [hostOf(this), this.people.Ann]) await expectStandings(person, expected);
});

Then("the report is:", function (table) {
  const { players, words } = hostOf(this).view.report;
  const rows = players.map(({ name, score, misses, points }) => ({
    ...{ name, score: `${score}`, misses: `${misses}` },
    ...Object.fromEntries(words.map(({ text }, place) => [text, `${points[place]}`])),
  }));
  assert.deepEqual(rows, table.hashes());
});

Then("the host's history has reports on {string}", async function (expected) {
  await this.reportsKept();
  const { matches } = await readHistory(this.journal);
  const reports = await Promise.all(matches.map(({ id }) => savedReport(this.journal, id)));
  assert.equal(reports.map(({ words }) => words.map(({ text }) => text)).join("; "), expected);
});

Then("the match is over", async function () {
  for (const person of Object.values(this.people)) {
    await eventually(() => assert.equal(person.view.screen, "report"));
  }
});

Then("the report has the words {string}", function (words) {
  const reported = hostOf(this).view.report.words.map(({ text }) => text);
  assert.deepEqual(reported.sort(), listed(words).sort());
});
