import { readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../drivers/program.ts";
import { freshClone } from "../processes/fresh-clone.ts";
import { expectGamePage, expectPrinted, lines, test } from "../processes/sandbox.ts";

const NPMS = process.env.HANGMAN_NPMS?.split(delimiter);
if (!NPMS) throw new Error("Set HANGMAN_NPMS to folders with node and npm, as .ci/platforms does.");

const quoted = (page, command) => command.exec(readFileSync(join(ROOT, page), "utf8"))[1];
const INSTALL = quoted("README.md", /`(npm install -g [^`]*npm pack[^`]*)`/);
const INSTALL_FROM_GIT = quoted("README.md", /`(npm install -g [^`]*git\+[^`]*)`/);
const MANUAL = quoted("docs/playing.md", /`man ("[^`]+")`/);

test.for(NPMS.flatMap((npm) => [INSTALL, INSTALL_FROM_GIT].map((command) => [npm, command])))(
  "with the npm in %s, the README's %s works",
  { timeout: 30 * 60_000 },
  async ([npm, command], { box }) => {
    box.variables.PATH = npm + delimiter + process.env.PATH;
    box.variables.npm_config_prefix = box.path("global");
    const shell = (line) => box.output(["-c", line], "", "sh");
    freshClone(box);
    await shell(`cd clone && ${command} && cd .. && rm -rf clone`);

    box.hangman = box.path("global/bin/hangman");
    expectPrinted(await box.run([], lines("2, !")), "You lose!");
    await expectGamePage(await box.serve());
    expect(await shell(`cat ${MANUAL}`)).toMatch(/^\.TH HANGMAN/im);
  },
);
