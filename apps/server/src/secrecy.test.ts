import { expect } from "vitest";
import { orderOf } from "../testing/clients.ts";
import { catchUp, gather, playing, test } from "../testing/fixture.ts";

// Every word has the same shape, begins with w, and has its second letter only once.
const WORLDS = [
  { words: ["walrus", "wombat"], clue: "Whiskered", miss: "q", wrong: "=window" },
  { words: ["wigeon", "wapiti"], clue: "Northern", miss: "j", wrong: "=wizard" },
];

/** Whether news comes by itself or with a reply depends on the moment, and so is left out. */
function heardBy({ packets, code }) {
  const parts = packets.slice(1).flatMap(({ data }) => {
    const { feedback, pass, ...news } = data.at(-1);
    expect(pass ?? "0123abcd").toMatch(/^[0-9a-f]{8}$/);
    return [news, { feedback }].map((part) => JSON.stringify(part));
  });
  return parts.filter((part) => part !== "{}").map((part) => part.replace(code, "CODE"));
}

/** Plays until all but Ann are through, and gives what was sent to those who do not know the word. */
async function recorded(server, mode, { words, clue, miss, wrong }, hostsName) {
  const entries = words.map((text) => ({ text, clue }));
  const order = orderOf(mode === "duel" ? [] : entries, { mode });
  const host = await server.wire({ order, name: hostsName });
  const wires = [host];
  const join = async (name) => {
    wires.push(await server.wire({ code: host.code, name }));
    await catchUp(wires);
    return wires.at(-1);
  };
  const act = async (wire, type, fields) => {
    expect((await wire.do(type, fields))?.kind).not.toBe("refused");
    await catchUp(wires);
  };
  const type = async (wire, ...moves) => {
    for (const typed of moves) await act(wire, "move", { typed });
  };
  const [eve, ann, ben, cem] = [
    await join("Eve"),
    await join("Ann"),
    await join("Ben"),
    await join("Cem"),
  ];
  await act(host, "start");
  if (mode === "duel") await act(eve, "set-word", { word: words[0], clue });
  const word = server.eventsOf(host.code)[0].deck[0]?.word ?? words[0];
  if (mode === "together") {
    await type(eve, "w");
    await type(ann, "z");
  } else {
    await type(ann, "w", "z");
    await type(ben, "?", word[1], miss, wrong, `=${word}`);
    await type(cem, "!");
  }
  const late = await join("Dan");
  const heard = [host, ann, cem, late].map(heardBy);
  await act(host, "skip");
  expect(heardBy(ann).join()).toContain(word);
  const [later] = words.filter((other) => other !== word);
  for (const wire of wires) {
    const all = JSON.stringify(wire.packets);
    for (const secret of [later, ...wires.map(({ token }) => token)])
      expect(all).not.toContain(secret);
  }
  return heard;
}

test.for([
  ["race", "a projector"],
  ["race", "a player"],
  ["together", "a projector"],
  ["duel", "a projector"],
])(
  "until a word is over for all, the traffic is the same whatever the secrets: %s, hosted by %s",
  async ([mode, host], { server }) => {
    const hostsName = host === "a player" ? "Host" : undefined;
    const one = await recorded(server, mode, WORLDS[0], hostsName);
    const other = await recorded(server, mode, WORLDS[1], hostsName);
    expect(one.join()).not.toMatch(/walrus|wombat|Whiskered|window/);
    expect(one).toEqual(other);
  },
);

test("a clue that was asked for stays on a board that is over", async ({ server }) => {
  const order = orderOf([{ text: "otter", clue: "It floats" }]);
  const [, ann] = await playing(server, ["Ann", "Ben"], order);
  await ann.type("?");
  await ann.type("!");
  expect(ann.view.round).toMatchObject({ outcome: "lost", clue: "It floats", word: null });
});

test("the log holds no token and no host key", async ({ server }) => {
  const host = await server.wire({ order: orderOf(["ox"]), hostKey: "sesame" });
  const ann = await server.wire({ code: host.code, name: "Ann" });
  const log = JSON.stringify(await server.store.read(host.code));
  expect(log).toContain("Ann");
  for (const secret of [host.token, ann.token, "sesame"]) expect(log).not.toContain(secret);
});

test("a name takes nobody's seat, and a player has none of the host's powers", async ({
  server,
}) => {
  const [host, ann] = await gather(server, ["Ann", "Ben"]);
  expect((await server.wire({ code: host.code, name: "ann" })).rejection).toBe("room-name-taken");
  expect((await server.wire({ code: host.code })).rejection).toBe("room-no-seat");
  for (const type of [
    "start",
    "next",
    "skip",
    "end",
    "again",
    "lock",
    "remove",
    "pause",
    "resume",
    "pass",
    "admit",
  ]) {
    expect((await ann.do(type, { name: "Ben", isLocked: true })).code).toBe("room-host-only");
  }
  expect(server.eventsOf(host.code)).toHaveLength(3);
});

test("a removed player who keeps talking is still sent away", async ({ server }) => {
  const [host, ann] = await playing(server, ["Ann", "Ben"]);
  await host.do("remove", { name: "Ann" });
  ann.catchUp().catch(() => {});
  await expect.poll(() => ann.socket.connected, { timeout: 20_000 }).toBe(false);
  expect((await server.wire({ code: host.code, token: ann.token })).rejection).toBe("room-removed");
});
