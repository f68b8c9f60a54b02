import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect } from "vitest";
import { freshClone } from "./fresh-clone.ts";
import { expectBotPlays, expectLibraryWorks } from "./library.ts";
import {
  count,
  expectGamePage,
  expectOnScreen,
  expectPrinted,
  expectWarnedOnce,
  lines,
  test,
} from "./sandbox.ts";
import { expectRoomsToWork } from "./serving-rooms.ts";

const INSTALLING = { timeout: 30 * 60_000 };

async function install(box, ...source) {
  await box.output(["install", "-g", "--prefix", "global", ...source], "", "npm");
  box.hangman = box.path("global/bin/hangman");
}

test("a clone sets itself up, follows its sources, and packs", INSTALLING, async ({ box }) => {
  const clone = freshClone(box);
  box.hangman = join(clone, "bin/hangman");
  expectPrinted(await box.run(["--word", "cat"], lines("2, =cat")), "You win!");
  const bot = await box.output([join(clone, "examples/bot.mjs")], "", process.execPath);
  expect(bot.match(/^(won|lost) /gm)).toHaveLength(10);

  const texts = "clone/packages/messages/catalogues/en/game.ftl";
  box.write(texts, box.read(texts).replace("Bye!", "Ciao!"));
  const runs = await Promise.all([1, 2, 3].map(() => box.run([], "3\n")));
  expect(runs.map(({ code, stdout }) => [code, count(stdout, "Ciao!")])).toEqual(
    Array(3).fill([0, 1]),
  );
  expectWarnedOnce({ stderr: runs.map(({ stderr }) => stderr).join("") }, "Rebuilding Hangman.");

  await box.output(["pack", "./clone"], "", "npm");
  rmSync(clone, { recursive: true });
  const tarball = `./${readdirSync(box.folder).find((name) => name.endsWith(".tgz"))}`;
  await expectLibraryWorks(box, tarball);
  await install(box, tarball);
  expectPrinted(await box.run(["--lang", "fr"], lines("2, ?, ?, !")), "You lose!");
  await expectOnScreen(await box.inTerminal(), "Welcome to Hangman!");
  await expectGamePage(await box.serve());
  await expectRoomsToWork(box);
  box.write("week.txt", "otter");
  expectPrinted(await box.run(["pack", "game.html"]), "Wrote game.html.");
  expectPrinted(await box.run(["pack", "week.zip", "--words", "week.txt"]), "Wrote week.zip.");
});

test("it installs from a git URL", INSTALLING, async ({ box }) => {
  const clone = freshClone(box);
  await install(box, "--allow-git=all", `git+${pathToFileURL(clone)}`);
  rmSync(clone, { recursive: true });
  await expectBotPlays(box, "global/lib");
  expectPrinted(await box.run([], lines("2, !")), "You lose!");
  await expectGamePage(await box.serve());
});
