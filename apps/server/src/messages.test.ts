import { RoomEvent, replayChart, roomChart, seatViewOf } from "@hangman/engine";
import { Command } from "@hangman/session";
import fc from "fast-check";
import * as v from "valibot";
import { expect } from "vitest";
import { orderOf } from "../testing/clients.ts";
import { catchUp, playing, test } from "../testing/fixture.ts";

fc.configureGlobal({ seed: 2026 });

const typesIn = ({ options, entries }) =>
  options?.flatMap(typesIn) ?? entries.type.options ?? [entries.type.literal];
const ODD = ["", " ", "\u001b[2J", "\u0000", "\ud800", "\u202e", "__proto__", "=\u009b", "ß", "İ"];
const text = fc.oneof(
  fc.constantFrom(...ODD, "Ann", "ox", "=ox", "=otter", "?", "!", ..."oxterz"),
  fc.string({ unit: "binary", maxLength: 6 }),
  fc.string({ unit: "binary", maxLength: 6 }).map((end) => `=a${end}`),
  fc.constantFrom(...ODD).map((odd) => `cat${odd}s`),
);
const type = fc.oneof(
  { arbitrary: fc.constantFrom("move", "move", "move", "set-word", "next"), weight: 4 },
  fc.constantFrom(...typesIn(Command)),
  fc.constantFrom("skip", "end", "again", "remove", "pass", "pause", "resume", "resume"),
);
const command = fc.record({
  ...{ type, typed: text, word: text, clue: text, name: text },
  isLocked: fc.boolean(),
});
const message = fc.oneof(
  { arbitrary: fc.record({ command }), weight: 8 },
  fc.record({ command: fc.jsonValue(), serial: fc.jsonValue() }),
  fc.record({ command, serial: fc.integer({ min: -1, max: 3 }) }),
);
const plain = (value) => JSON.parse(JSON.stringify(value));

/** The log is one that a restart would accept, and it gives what each seat has been told. */
async function expectSound(server, wires) {
  const events = v.parse(v.array(RoomEvent), server.eventsOf(wires[0].code));
  const { ok, state } = replayChart(roomChart, events);
  expect(ok).toBe(true);
  for (const [seat, wire] of wires.entries()) {
    if (state.context.seats[seat].isRemoved || state.matches("closed")) continue;
    await wire.catchUp();
    // A bare wire does not follow the host's news of single boards.
    const told = { ...wire.view, progress: null };
    expect(told).toEqual({ ...plain(seatViewOf(state, seat)), progress: null });
  }
}

test.for(["race", "together", "duel"])(
  "any message is refused and changes nothing, or leaves a sound room: %s",
  async (mode, { server }) => {
    const saved = new Set();
    const script = fc.array(fc.tuple(fc.nat(2), message), { minLength: 40, maxLength: 60 });
    const property = fc.asyncProperty(script, async (messages) => {
      server.time += 60_000;
      const wires = await playing(server, ["Ann", "Ben"], orderOf(["otter", "ox"], { mode }));
      const moves = () =>
        server.eventsOf(wires[0].code).filter((it) => !/^seat\.(left|returned)/.test(it.type));
      for (const [seat, sent] of messages) {
        const [wire, before] = [wires[seat], moves().length];
        if (!wire.socket.connected) continue;
        const feedback = await wire.send({ serial: wire.view.serial, ...sent }).catch(() => null);
        expect(feedback?.kind).not.toBe("failed");
        if (feedback?.kind === "refused") expect(moves()).toHaveLength(before);
      }
      await expectSound(server, wires);
      for (const event of moves()) saved.add(event.type);
      for (const wire of wires) wire.stop();
    });
    await fc.assert(property, { numRuns: 12, endOnFailure: true });
    expect([...saved]).toEqual(expect.arrayContaining(["move.made", "match.ended"]));
  },
);

test("any greeting is refused with a reason, or opens a room that can be loaded again", async ({
  server,
}) => {
  const some = (fields) => fc.record(fields, { requiredKeys: [] });
  const word = fc.oneof(fc.constant("otter"), text);
  const order = fc.record(
    {
      mode: fc.constantFrom("race", "together", "duel"),
      options: some({ rounds: fc.nat(9), seconds: fc.nat(9), survival: fc.boolean() }),
      settings: some({
        lang: fc.oneof(text, fc.constantFrom("de", "tr", "ja", "zz", "pt-BR")),
        misses: fc.oneof({ arbitrary: fc.nat(27), weight: 3 }, fc.jsonValue()),
        ...{ word, clue: text, list: text, seed: text },
      }),
      list: fc.record({
        title: text,
        entries: fc.array(fc.record({ text: word, clue: text, category: text }), { maxLength: 2 }),
      }),
    },
    { requiredKeys: ["mode", "options", "settings"] },
  );
  const opened = [];
  const greeting = fc.record(
    { order: fc.oneof({ arbitrary: order, weight: 9 }, fc.jsonValue()), name: text },
    { requiredKeys: ["order"] },
  );
  const property = fc.asyncProperty(greeting, async (sent) => {
    server.time += 5_000;
    const wire = await server.wire(sent);
    expect(wire.rejection).not.toBe("room-not-saved");
    if (wire.rejection === null) opened.push(wire);
    wire.stop();
  });
  await fc.assert(property, { numRuns: 150, endOnFailure: true });
  await server.restart();
  expect(opened.length).toBeGreaterThan(20);
  for (const { code, token, view } of opened) {
    expect((await server.wire({ code, token })).view).toEqual(view);
  }
});

test("an order with a rule that the server does not know is refused", async ({ server }) => {
  for (const rule of [{ rhymes: true }, { settings: { rhymes: true } }]) {
    expect((await server.wire({ order: orderOf(["otter"], rule) })).rejection).toBe("unknown-rule");
  }
});

test("what is no request at all does no harm", async ({ server }) => {
  const [, ann] = await playing(server, ["Ann"]);
  for (const odd of [null, 1, "z", [], Buffer.from("z")]) {
    expect((await ann.send(odd)).code).toBe("room-bad-message");
    for (const name of ["request", "update", "error"]) ann.socket.emit(name, odd);
  }
  expect((await ann.type("o")).kind).toBe("hit");
});

test("a request that comes twice, or late, costs no chance and no word", async ({ server }) => {
  const wires = await playing(server, ["Ann"], orderOf(["otter", "ox", "emu"]));
  const [host, ann] = wires;
  const twice = (wire, ...command) => Promise.all([1, 2].map(() => wire.do(...command)));
  const kinds = (await twice(ann, "move", { typed: "z" })).map(({ kind }) => kind);
  expect([kinds, ann.view.round.misses]).toEqual([["miss", "refused"], 1]);
  await twice(host, "skip");
  await twice(host, "next");
  await host.send({ command: { type: "skip" }, serial: 1 });
  const late = await ann.send({ command: { type: "move", typed: "q" }, serial: 1 });
  await catchUp(wires);
  expect(late.code).toBe("room-too-late");
  expect(ann.view).toMatchObject({ state: "playing", position: 2, round: { misses: 0 } });
});

test("a guess in a pause is told whether the host chose it or is gone", async ({ server }) => {
  const [host, ann] = await playing(server, ["Ann"]);
  await host.do("pause");
  expect((await ann.type("o")).code).toBe("room-paused");
  await host.do("resume");
  await server.lose(host);
  await server.skip(0);
  await server.skip(5);
  expect((await ann.type("o")).code).toBe("room-unattended");
});
