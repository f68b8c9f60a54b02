import { expect } from "vitest";
import { orderOf } from "../../apps/server/testing/clients.ts";
import { expectEndedAndRestored, expectOnScreen, test } from "./sandbox.ts";
import { expectAll, seat, startServer } from "./serving-rooms.ts";

test("a player in the full screen leaves in mid-word, and returns to the same board", async ({
  box,
}) => {
  const server = await startServer(box);
  const host = await seat(box, server, { order: orderOf(["otter"]) });
  const joining = ["join", host.room.code, "--server", server.site, "--name", "Ann"];
  const first = await box.inTerminal(joining);
  await expectOnScreen(first, "You are in, Ann.");
  await host.do("start");
  await expectOnScreen(first, "Word: _ _ _ _ _");
  await first.press("tz");
  await expectOnScreen(first, "Word: _ t t _ _ Misses: z");
  await first.press("\u001b");
  await expectEndedAndRestored(first, 0);

  const second = await box.inTerminal(joining);
  await expectOnScreen(second, "Word: _ t t _ _ Misses: z");
  await second.press("=otter\r");
  await expectOnScreen(second, 'The word was "otter". 5 points.');
  await host.do("end");
  await expectEndedAndRestored(second, 0);
});

test("a host in the full screen runs a word, removes a player and ends early", async ({ box }) => {
  const server = await startServer(box);
  box.write("two.txt", "otter\nottoman\n");
  const pty = await box.inTerminal(["host", "--server", server.site, "--words", "two.txt"]);
  await expectOnScreen(pty, "Nobody has joined yet.");
  const [, code] = /Room code: (\w+)/.exec(await pty.text());
  const ann = await seat(box, server, { code, name: "Ann" });
  const ben = await seat(box, server, { code, name: "Ben" });
  await expectOnScreen(pty, "2 players: Ann, Ben");
  await pty.press(" ");
  await expectAll([ann], { state: "playing" });
  await ann.type("t");
  await expectOnScreen(pty, "Ann found: 2, misses: 0");
  expect(await pty.text()).not.toContain("t t");

  await pty.press("rb\r");
  await expectAll([ben], { connection: "ended" });
  await pty.press("ej\r");
  await expectOnScreen(pty, "The match is over.");
  await expectAll([ann], { state: "finished" });

  const again = await seat(box, server, { code, name: "Ben" });
  await expectOnScreen(pty, "Somebody asks to join.");
  await pty.press("a");
  await expectOnScreen(pty, "Ben was removed, and asks to come back.");
  await pty.press("\r");
  await expectAll([again], { name: "Ben" });
  await pty.press("wg\rt\ru\r");
  await expectAll([ann, again], { state: "lobby", mode: "together" });
});

test("a whole answer in a room is left and pasted as in any round", async ({ box }) => {
  const server = await startServer(box);
  const host = await seat(box, server, { order: orderOf(["otter"]) });
  const pty = await box.inTerminal([
    "join",
    host.room.code,
    "--server",
    server.site,
    "--name",
    "Ann",
  ]);
  await expectOnScreen(pty, "You are in, Ann.");
  await host.do("start");
  await expectOnScreen(pty, "Word: _ _ _ _ _");
  await pty.press("=");
  await expectOnScreen(pty, "Esc back to letters");
  await pty.press("\x7ft");
  await expectOnScreen(pty, "Word: _ t t _ _");
  await pty.paste("=otter");
  await pty.press("\r");
  await expectOnScreen(pty, 'The word was "otter".');
});

test("a host who has scrolled down a class stays there while pupils guess", async ({ box }) => {
  const server = await startServer(box);
  const pty = await box.inTerminal(["host", "--server", server.site, "--word", "otter"]);
  await expectOnScreen(pty, "Nobody has joined yet.");
  const [, code] = /Room code: (\w+)/.exec(await pty.text());
  const pupils = [];
  for (let n = 1; n <= 22; n++) pupils.push(await seat(box, server, { code, name: `Pupil ${n}` }));
  await pty.press("l");
  await expectOnScreen(pty, "The room is locked.");
  await pty.press(" ");
  await expectAll(pupils, { state: "playing" });
  await expectOnScreen(pty, "↓ more");
  await pty.press("\x1b[6~\x1b[6~");
  await expectOnScreen(pty, "Pupil 22 found: 0");
  await pupils.at(-1).type("t");
  await expectOnScreen(pty, "Pupil 22 found: 2");
});
