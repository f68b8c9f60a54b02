import { execSync } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll, expect } from "vitest";
import { ROOT } from "../drivers/program.ts";
import {
  expectGamePage,
  expectOnScreen,
  expectPrinted,
  lines,
  test,
} from "../processes/sandbox.ts";
import { expectRoomsToWork } from "../processes/serving-rooms.ts";

const NODES = process.env.HANGMAN_NODES?.split(delimiter);
if (!NODES) throw new Error("Set HANGMAN_NODES to the node programs to try, as .ci/run does.");

// The limit only ends a hang.
const LIMIT = 300_000;
const packed = mkdtempSync(join(tmpdir(), "hangman-"));

beforeAll(() => {
  execSync(`npm pack "${ROOT}"`, { cwd: packed, stdio: "pipe" });
}, LIMIT);
afterAll(() => rmSync(packed, { recursive: true }));

test.for(NODES)(
  "the tarball installs and plays under %s",
  { timeout: LIMIT },
  async (node, { box }) => {
    box.variables.PATH = dirname(node) + delimiter + process.env.PATH;
    expect(await box.output(["-v"], "", "node")).toBe(await box.output(["-v"], "", node));
    const tarball = join(packed, readdirSync(packed)[0]);
    await box.output(
      ["install", "-g", "--engine-strict", "--prefix", "global", tarball],
      "",
      "npm",
    );
    box.hangman = box.path("global/bin/hangman");

    /** A warning from Node would be in the player's way too. */
    async function expectPlayed(args, typed, ...texts) {
      const run = await box.run(args, lines(typed));
      expectPrinted(run, ...texts);
      expect(run.stderr).toBe("");
      return run.stdout;
    }

    await expectPlayed(["--word", "café"], "2, e, z", "___é");
    await expectPlayed(["resume"], "c, a, f", "You win!");
    await expectPlayed(["--lang", "fr"], "2, ?, ?, !", "You lose!");
    await expectPlayed(["review"], ", , ", "The coach would have made");
    expect(await box.json("stats")).toMatchObject({ won: 1, lost: 1 });
    await expectPlayed(["solve", "hang-an"], "", "Words that fit: hangman");
    box.write("list.txt", lines("otter, badger"));
    const [code] = (await expectPlayed(["challenge", "--words", "list.txt"], "")).split("\n");
    await expectPlayed(["--code", code], "!, , !, ", "otter", "badger");
    const workbook = await box.json("words", join(ROOT, "packages/lists/fixtures/workbook.xlsx"));
    expect(workbook.entries).not.toEqual([]);
    await expectOnScreen(await box.inTerminal(), "Welcome to Hangman!");
    await expectGamePage(await box.serve());
    await expectRoomsToWork(box);
  },
);
