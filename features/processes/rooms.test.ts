import { renameSync } from "node:fs";
import { InputError } from "@hangman/engine";
import { reportGrid } from "@hangman/messages";
import { csvOf } from "@hangman/messages/spreadsheet";
import { expect } from "vitest";
import { orderOf } from "../../apps/server/testing/clients.ts";
import { TestServer } from "../../apps/server/testing/harness.ts";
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

test("HEAD gives the length of the page that GET gives", async ({ box }) => {
  const { port, site } = await startServer(box);
  const { headers } = await fetch(site, {
    method: "HEAD",
    headers: { "Accept-Encoding": "identity" },
  });
  const { body } = await request(port, "/");
  expect(Number(headers.get("Content-Length"))).toBe(Buffer.byteLength(body));
});

/** A command with `--json`, and the last object that it has printed. */
function bot(box, ...args) {
  const program = box.start([...args, "--json"]);
  const last = () => JSON.parse(program.stdout.trim().split("\n").at(-1));
  return Object.assign(program, {
    last,
    enter: (...lines) => program.child.stdin.write(`${lines.join("\n")}\n`),
    shows: (object) => eventually(() => expect(last(), program.stderr).toMatchObject(object)),
  });
}

test("a lesson in a terminal: a pause, an ask, three games, a new device and the reports", async ({
  box,
}) => {
  const server = await startServer(box);
  box.write("week 2.txt", "emu\n");
  const host = bot(box, "host", "--server", server.site, "--word", "otter");
  await host.shows({ room: { state: "lobby", paused: false, asking: [] } });
  const { code } = host.last().room;
  const first = await seat(box, server, { code, name: "Ann" });
  host.enter("start");
  await expectAll([first], { state: "playing" });
  await first.type("z");
  first.stop();
  host.enter("pause");
  await host.shows({ room: { paused: true, progress: [{ isAway: true }], waitingFor: ["Ann"] } });

  const ann = bot(box, "join", code, "--server", server.site, "--name", "Ann");
  await ann.shows({ notice: { code: "room-asked" } });
  await host.shows({ room: { asking: ["Ann"] } });
  host.enter("resume", "admit Ann");
  await ann.shows({ round: { missed: ["z"] }, room: { paused: false } });
  ann.enter("=otter");
  await host.shows({ room: { state: "finished" } });
  host.enter("words missing.txt");
  await eventually(() => expect(host.last().notice.text).toContain("missing.txt"));
  host.enter("words week 2.txt", "start");
  await ann.shows({ round: { pattern: "___" } });
  ann.enter("=emu");
  await host.shows({ room: { state: "finished" } });
  host.enter("host --mode together --word ox", "move");
  await ann.shows({ room: { state: "lobby", mode: "together" } });

  await eventually(() => expect(host.stderr).toContain("#host="));
  const moved = bot(box, "join", /\S+#host=\S+/.exec(host.stderr)[0]);
  await moved.shows({ room: { code, isHost: true } });
  host.child.stdin.end();
  expect(await host.exitCode).toBe(0);

  expect(await box.json("report")).toMatchObject({ words: [{ text: "emu" }] });
  const ids = (await box.output(["history"])).match(/room-\S+/g);
  await box.output(["export", "all.jsonl"]);
  await box.output(["erase", "--yes"]);
  await box.output(["import", "all.jsonl"]);
  expect((await box.json("report", ids[1])).players).toMatchObject([{ name: "Ann", score: 5 }]);
});

test("a match in which no word was finished has its report too", async ({ box }) => {
  const { site } = await startServer(box);
  await box.output(["host", "--server", site, "--word", "otter", "--name", "Ann"], "start\nskip\n");
  expect(await box.json("report")).toMatchObject({ players: [{ name: "Ann", played: 0 }] });
  expect(await box.output(["report"])).toContain("Ann");
  expect(await box.output(["history"])).toContain("room-");
});

test("a host is told in the lobby what pupils get if there is no voice", async ({ box }) => {
  const { site } = await startServer(box);
  box.write("list.csv", "word,clue\notter,It swims\n");
  const args = ["host", "--server", site, "--spell", "--say", "--word", "emu"];
  const { stderr } = await box.run(args, "words list.csv\n");
  expect(stderr).toMatch(/If it has no voice.*If it has no voice.*each word's clue/s);
});

test("a notice that a later server has added asks for an update", async ({ box }) => {
  const loadBank = () => Promise.reject(new InputError("room-of-the-future"));
  const server = await new TestServer().start({ loadBank });
  box.started.push({ stop: () => server.close() });
  expectRefusal(await box.run(["host", "--server", server.site]), "another version of Hangman");
});

test("the same command takes a corrected list in the lobby, and later says that it cannot", async ({
  box,
}) => {
  const server = await startServer(box);
  async function hostWith(words) {
    box.write("list.txt", words);
    const host = bot(box, "host", "--server", server.site, "--words", "list.txt");
    await host.shows({ room: { isHost: true } });
    return host;
  }
  const first = await hostWith("oter\n");
  const ann = await seat(box, server, { code: first.last().room.code, name: "Ann" });
  await first.stop();
  const second = await hostWith("otter\n");
  second.enter("start");
  await second.shows({
    round: { pattern: "_____" },
    match: { players: [{ name: ann.room.name }] },
  });
  await second.stop();
  const third = await hostWith("otters\n");
  await eventually(() => expect(third.stderr).toContain("the words that it began with"));
});

test("a host is told that a room takes only part of a long list", async ({ box }) => {
  const letters = (n) => [...`${n}`].map((digit) => "bcdfghjklm"[digit]).join("");
  box.write("long.txt", Array.from({ length: 1200 }, (_, n) => `a${letters(n)}o\n`).join(""));
  const { site } = await startServer(box);
  const { stderr } = await box.run(["host", "--server", site, "--words", "long.txt"]);
  expect(stderr).toMatch(/has 1,?200 entries. A room takes 1,?000 of them/);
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
