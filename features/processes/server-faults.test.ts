import { execFileSync } from "node:child_process";
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { expect } from "vitest";
import { expectRefusal, request, test } from "./sandbox.ts";
import {
  boardOf,
  eventually,
  expectToOutlastFault,
  startServer,
  startWord,
} from "./serving-rooms.ts";

const TAKEN = "Another server is using this folder.";

test("a second server on the same folder refuses to start, and the first goes on", async ({
  box,
}) => {
  const first = await startServer(box);
  const [, ann] = await startWord(box, [first, first, first]);
  expectRefusal(await box.run(["serve", "--port", "0"]), TAKEN);
  await ann.type("t");
  expect(boardOf(ann)).toBe("_tt__ 0");
});

test.for([
  ["in another container", "1@elsewhere"],
  ["whose number another process has now", `${process.pid}@${hostname()}`],
])("a server that was killed %s does not keep its folder", async ([, holder], { box }) => {
  mkdirSync(box.path("home"));
  writeFileSync(box.path("home/server.lock"), holder);
  expect((await request((await startServer(box)).port, "/health")).status).toBe(200);
});

test("a server that was suspended gives way to the one that took its folder", async ({ box }) => {
  const first = await startServer(box);
  first.child.kill("SIGSTOP");
  await startServer(box);
  first.child.kill("SIGCONT");
  expect(await first.exitCode).toBe(2);
  expect(first.stderr).toContain(TAKEN);
});

/** The system then refuses to let the server's files grow. */
const limitFiles = ({ child }, bytes) =>
  execFileSync("prlimit", ["--pid", `${child.pid}`, `--fsize=${bytes}:`]);

test.runIf(process.platform === "linux")("a full disk is reported once", ({ box }) =>
  expectToOutlastFault(box, {
    fail: (server) => limitFiles(server, 0),
    mend: (server) => limitFiles(server, "unlimited"),
    cause: "EFBIG",
  }),
);

test("a fault that only a room's own file has is reported too", async ({ box }) => {
  const server = await startServer(box);
  const [, ann] = await startWord(box, [server, server, server]);
  const file = box.path("home/rooms", `${ann.room.code}.jsonl`);
  rmSync(file);
  symlinkSync(file, file);
  await eventually(async () => {
    expect((await ann.type("t")).code).toBe("room-not-saved");
    expect((await request(server.port, "/health")).status).toBe(503);
  });
  await eventually(() => expect(server.stderr).toMatch(/^hangman: [^\n]*ELOOP[^\n]*\n$/));
});
