import { test as base } from "vitest";
import { orderOf } from "./clients.ts";
import { TestServer } from "./harness.ts";

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: vitest reads a fixture's needs from the pattern
  server: async ({}, use) => {
    const server = await new TestServer().start();
    await use(server);
    await server.close();
  },
});

/** The host's wire, and then the players'. */
export async function gather(server, names, order = orderOf(["otter", "ox"])) {
  const wires = [await server.wire({ order })];
  for (const name of names) wires.push(await server.wire({ code: wires[0].code, name }));
  return wires;
}

export async function catchUp(wires) {
  await Promise.all(wires.map((wire) => wire.catchUp()));
}

/** With the first word in play. */
export async function playing(server, names, order = orderOf(["otter"])) {
  const wires = await gather(server, names, order);
  await wires[0].do("start");
  await catchUp(wires);
  return wires;
}
