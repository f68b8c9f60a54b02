import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { connect } from "node:net";
import { createServer as createTlsServer } from "node:tls";
import { expect } from "vitest";
import { LIMITS } from "../../apps/server/src/limits.ts";
import { newToken, orderOf, Wire } from "../../apps/server/testing/clients.ts";
import { joinLink, parseJoinLink } from "../../packages/rooms/src/protocol.ts";
import { test } from "./sandbox.ts";
import { eventually, expectUnusedRoomsToGiveWay, seat, startServer } from "./serving-rooms.ts";

/** Gives its port. */
async function listening(box, server) {
  const sockets = new Set();
  server.on("connection", (socket) => sockets.add(socket.on("error", () => {})));
  await once(server.listen(0, "127.0.0.1"), "listening");
  box.started.push({
    stop() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  });
  return server.address().port;
}

async function guessCode({ site }, chain = "192.0.2.1") {
  const extraHeaders = { "X-Forwarded-For": chain };
  const wire = await new Wire(site, { code: "AAAAAA", name: "Eve" }, { extraHeaders }).admitted;
  wire.stop();
  return wire.rejection;
}

async function guessUntilSlowed(server, chain = (_) => "192.0.2.1") {
  for (let tries = 0; (await guessCode(server, chain(tries))) === "room-unknown"; tries += 1)
    expect(tries).toBeLessThan(10 * LIMITS.wrongCodes.tries);
}

test("where a proxy leaves a WebSocket hanging, the client polls", async ({ box }) => {
  const server = await startServer(box);
  const proxy = createServer((asked, answer) => {
    const { url, method, headers } = asked;
    const onward = request(new URL(url, server.site), { method, headers });
    onward.on("response", (got) => got.pipe(answer.writeHead(got.statusCode, got.headers)));
    asked.pipe(onward).on("error", () => answer.destroy());
  }).on("upgrade", () => {});
  const site = `http://127.0.0.1:${await listening(box, proxy)}/`;
  const kim = await seat(box, { site }, { order: orderOf(["otter"]), name: "Kim" });
  await kim.do("start");
  expect((await kim.type("t")).kind).toBe("hit");
});

test("a terminal follows a server's redirect to HTTPS", async ({ box }) => {
  const server = await startServer(box);
  const making = `req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
  execFileSync("openssl", making.split(" "), { cwd: box.folder, stdio: "ignore" });
  const secure = await listening(
    box,
    createTlsServer({ key: box.read("key.pem"), cert: box.read("cert.pem") }, (near) => {
      const far = connect(server.port, "127.0.0.1");
      for (const socket of [near, far]) socket.on("error", () => {});
      near.pipe(far).pipe(near);
    }),
  );
  const plain = await listening(
    box,
    createServer(({ url }, answer) =>
      answer.writeHead(308, { Location: `https://127.0.0.1:${secure}${url}` }).end(),
    ),
  );
  box.variables.NODE_EXTRA_CA_CERTS = box.path("cert.pem");
  const { room } = await seat(box, server, { order: orderOf(["ox"]) });
  expect(
    await box.output(["join", room.code, "--server", `127.0.0.1:${plain}`, "--name", "Ann"]),
  ).toContain("You are in, Ann.");
});

test.for([
  ["0", "room-too-many-tries"],
  ["false", "room-too-many-tries"],
  ["1", "room-unknown"],
])(
  "with HANGMAN_BEHIND_PROXY=%s, after one address's wrong codes another gets %s",
  async ([value, answer], { box }) => {
    box.variables.HANGMAN_BEHIND_PROXY = value;
    const server = await startServer(box);
    await guessUntilSlowed(server, (tries) => `192.0.2.1:${50_000 + tries}`);
    expect(await guessCode(server, "192.0.2.2")).toBe(answer);
  },
);

test("while a pupil guesses codes and keys, the teacher opens a room and the class joins", async ({
  box,
}) => {
  box.variables.HANGMAN_HOST_KEY = "sesame";
  const server = await startServer(box);
  const order = orderOf(["ox"]);
  const guessKey = () => seat(box, server, { order, hostKey: "barley" });
  await Promise.all(Array.from({ length: LIMITS.newRooms.tries + 1 }, guessKey));
  await guessUntilSlowed(server);
  const guessing = setInterval(() => guessCode(server), 15);
  box.started.unshift({ stop: () => clearInterval(guessing) });

  const teacher = await seat(box, server, { order, hostKey: "sesame" });
  const { code } = teacher.room;
  await Promise.all(["Ann", "Ben", "Cem"].map((name) => seat(box, server, { code, name })));
  await eventually(() => expect(teacher.room.players).toHaveLength(3));
});

test("a link gets in at once from an address whose tries are spent", async ({ box }) => {
  box.variables.HANGMAN_BEHIND_PROXY = "1";
  const server = await startServer(box);
  const extraHeaders = { "X-Forwarded-For": "192.0.2.9" };
  const teacher = await new Wire(server.site, { order: orderOf(["ox"]) }, { extraHeaders })
    .admitted;
  box.started.push(teacher);
  const { whole, pass } = teacher.packets.at(-1).data.at(-1);
  await guessUntilSlowed(server, () => "127.0.0.1");
  const link = joinLink(server.site, { code: whole.code, pass });
  expect(link.split("#join=")[1]).toBe(whole.code);
  const ann = await new Wire(server.site, {
    ...parseJoinLink(link),
    token: newToken(),
    name: "Ann",
  }).admitted;
  box.started.push(ann);
  expect(ann.rejection).toBeNull();
  expect(await box.output(["join", link, "--name", "Ben"])).toContain("You are in, Ben.");
});

test("1,000 rooms that nobody joined give way", ({ box }) => expectUnusedRoomsToGiveWay(box));
