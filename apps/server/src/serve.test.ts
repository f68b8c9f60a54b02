import { once } from "node:events";
import { createServer, request } from "node:http";
import { expect, onTestFinished } from "vitest";
import { orderOf, Player } from "../testing/clients.ts";
import { test } from "../testing/fixture.ts";

test("a room works under a path, through a proxy that stops WebSockets", async ({ server }) => {
  const proxy = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    if (!url.startsWith("/games/")) return void answer.writeHead(404).end();
    const onward = request(server.site + url.slice("/games/".length), { method, headers });
    onward.on("response", (got) => got.pipe(answer.writeHead(got.statusCode, got.headers)));
    asked.pipe(onward).on("error", () => answer.destroy());
  }).on("upgrade", (_, socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  const site = `http://127.0.0.1:${proxy.address().port}/games/`;
  const kim = await new Player(site, { order: orderOf(["otter"]), name: "Kim" }).enter();
  onTestFinished(() => {
    kim.stop();
    proxy.close().closeAllConnections();
  });
  await kim.do("start");
  expect((await kim.type("t")).kind).toBe("hit");
});
