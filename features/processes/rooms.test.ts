import { renameSync } from "node:fs";
import { reportGrid } from "@hangman/messages";
import { csvOf } from "@hangman/messages/spreadsheet";
import { expect } from "vitest";
import { orderOf } from "../../apps/server/testing/clients.ts";
import { expectRefusal, request, test } from "./sandbox.ts";
import {
  eventually,
  expectAll,
  expectRoomsToWork,
  expectToOutlastFault,
  expectToSurvive,
  seat,
  startRelay,
  startServer,
} from "./serving-rooms.ts";

test("a server killed in mid-word loses no guess, and its players go on untouched", async ({
  box,
}) => {
  await expectToSurvive(box, "SIGKILL");
});

test("SIGTERM stops a server cleanly, and its players wait for the next", async ({ box }) => {
  expect(await (await expectToSurvive(box, "SIGTERM")).exitCode).toBe(0);
});

test("while the disk fails, guesses are refused with a reason", async ({ box }) => {
  const [rooms, aside] = [box.path("home/rooms"), box.path("aside")];
  await expectToOutlastFault(box, {
    fail: () => renameSync(rooms, aside),
    mend: () => renameSync(aside, rooms),
  });
});

test("a terminal joins the server's room", ({ box }) => expectRoomsToWork(box));

test("a terminal shows a lost connection, and comes back by itself", async ({ box }) => {
  const server = await startServer(box);
  const relay = await startRelay(box, server.port);
  const host = await seat(box, server, { order: orderOf(["otter"]) });
  const ann = box.start(["join", host.room.code, "--server", relay.site, "--name", "Ann"]);
  const expectShown = (text) => eventually(() => expect(ann.stdout).toContain(text));
  await expectShown("You are in");
  relay.cut();
  await expectShown("The connection is lost.");
  await host.do("start");
  relay.target = server.port;
  await expectShown("The connection is back.");
  ann.child.stdin.write("=otter\n");
  await expectShown("You win!");
});

test("the server's page says that it has rooms, and that of `hangman web` does not", async ({
  box,
}) => {
  const mark = '<meta name="hangman-rooms">';
  expect((await request((await startServer(box)).port, "/")).body).toContain(mark);
  expect((await request(await box.serve(), "/")).body).not.toContain(mark);
});

test("host without a server names serve, and serve says how to host", async ({ box }) => {
  expectRefusal(await box.run(["host"]), 'the address that "hangman serve" prints');
  const server = await startServer(box);
  await eventually(() => expect(server.stdout).toContain("hangman host --server"));
});

test("the host key comes from the environment", async ({ box }) => {
  box.variables.HANGMAN_HOST_KEY = "sesame";
  const server = await startServer(box);
  const open = (hostKey) => seat(box, server, { order: orderOf(["ox"]), hostKey });
  expect((await open("barley")).view.feedback.code).toBe("room-needs-key");
  expect((await open("sesame")).room.isHost).toBe(true);
});

test("a name that is a formula stays text in a room's CSV", async ({ box }) => {
  const host = await seat(box, await startServer(box), { order: orderOf(["ox"]), name: "=1+1" });
  await host.do("start");
  await host.type("=ox");
  await expectAll([host], { state: "finished" });
  expect(await csvOf(reportGrid(host.view.report))).toContain(`\r\n"'=1+1",6,`);
});

test("a Redis that cannot be used is refused, without its password", async ({ box }) => {
  const { port } = await startRelay(box, null);
  for (const [scheme, cause] of [
    ["redis", "cannot be reached"],
    ["http", "must be an address"],
  ]) {
    const run = await box.run([
      "serve",
      "--port",
      "0",
      "--redis",
      `${scheme}://:sesame@127.0.0.1:${port}`,
    ]);
    expectRefusal(run, cause);
    expect(run.stderr).not.toContain("sesame");
  }
});
