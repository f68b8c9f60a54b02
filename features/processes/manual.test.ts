import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../drivers/program.ts";
import { expectRefusal, test } from "./sandbox.ts";

/** The commands and options that `--help` lists. */
async function listed(box) {
  const help = await box.output(["--help"]);
  const [commands, options] = help.split(/^(?:Common options|During a round):$/m);
  const names = [
    ...commands.match(/(?<=^ {2})[a-z]+/gm),
    ...options.match(/(?<=^ {2}--)[a-z-]+/gm),
  ];
  expect(names).toEqual(expect.arrayContaining(["daily", "give-articles"]));
  return names;
}

test.for(["bash", "zsh", "fish"])(
  "the %s script knows every command and option",
  async (shell, { box }) => {
    const script = await box.output(["completions", shell]);
    expect((await listed(box)).filter((name) => !script.includes(name))).toEqual([]);
  },
);

test("an unknown shell is refused", async ({ box }) => {
  expectRefusal(await box.run(["completions", "csh"]), "bash, zsh, fish");
});

test.for([
  ["da", "daily"],
  ["--seed match da", "daily"],
  ["--sty", "--style"],
  ["--art s", "stick stand snowman"],
  ["--art = f", "flower"],
  ["--lang d", "de"],
  ["match --ro", "--rounds"],
  ["stats --ro", ""],
  ["--words pe", "pets and more.txt"],
  ["import pe", "pets and more.txt"],
  ["completions z", "zsh"],
])("bash completes `hangman %s`", async ([typed, offered], { box }) => {
  box.write("pets and more.txt", "cat");
  box.write("script", await box.output(["completions", "bash"]));
  const completing = `COMP_WORDS=(hangman ${typed}) COMP_CWORD=${typed.split(" ").length}`;
  const script = `source ./script; ${completing}; _hangman; echo "\${COMPREPLY[@]}"`;
  expect(await box.output(["-c", script], "", "bash")).toBe(`${offered}\n`);
});

test("the package's man page has every command and option", async ({ box }) => {
  const names = await listed(box);
  const { man } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
  // Installing from a tarball, npm links no page that is not in an array.
  const page = readFileSync(join(ROOT, man[0]), "utf8").replaceAll("\\-", "-");
  const terms = page.match(/(?<=^\\fB\\&(?:hangman |--))[a-z-]+/gm);
  expect(names.filter((name) => !terms.includes(name))).toEqual([]);
  expect(page).toMatch(/^[ -~\n]+$/);
});
