import { expect } from "vitest";
import { codes, collect, leave, openBox } from "../../apps/server/testing/boxes.ts";
import { startServer } from "./serving-rooms.ts";

/** 300 pupils at one address hand in at once, each twice. `args` choose the store. */
export async function expectBoxToSurvive(box, servers, ...args) {
  const [id, all] = [await openBox(servers[0]), codes(300)];
  const ways = [servers[0], servers.at(-1)];
  const answers = await Promise.all(all.flatMap((code) => ways.map((way) => leave(way, id, code))));
  expect(new Set(answers)).toEqual(new Set([200]));
  for (const server of servers) await server.stop("SIGKILL");
  const { codes: kept } = await collect(await startServer(box, ...args));
  expect(kept.toSorted()).toEqual(all.toSorted());
}
