// The library as another project has it. install.test.ts calls these with the packages that it makes.
import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { ROOT } from "../drivers/program.ts";
import { expectPrinted, lines } from "./sandbox.ts";

const TSC = join(ROOT, "node_modules/.bin/tsc");
const VITE = join(ROOT, "apps/web/node_modules/.bin/vite");

const node = (box, args, input = "") => box.run(args, input, process.execPath);

/** `folder` has the package in its node_modules. */
export async function expectBotPlays(box, folder) {
  cpSync(join(ROOT, "examples"), box.path(folder), { recursive: true });
  for (const lang of ["en", "ru"]) {
    const { stdout, stderr } = await node(box, [`${folder}/bot.mjs`, lang]);
    expect(stderr).toBe("");
    expect(stdout).toMatch(/^((won|lost) .+, misses: \d\n){10}$/);
    expect(stdout).toMatch(lang === "ru" ? /^won [а-я]/m : /^won [a-z]/m);
  }
}

async function expectFrontEndPlays(box) {
  const play = (args, typed) => node(box, ["project/front-end.mjs", ...args], lines(typed));
  box.write("one.txt", "otter\n");
  expectPrinted(
    await play(["one.txt"], "t, 1, =otter"),
    "_ t t _ _ ♥♥♥♥♥♥",
    "'1' is not a letter.",
    'You won. It was "otter".',
  );
  expectPrinted(await play([], "!"), "You lost.");
  const workbook = join(ROOT, "packages/lists/fixtures/workbook.xlsx");
  expectPrinted(await play([workbook], "!"), "You lost.");
  box.write("none.txt", "123\n");
  const { code, stderr } = await play(["none.txt"], "");
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^none.txt: .*no usable entry/)]);
}

/** The comment under a `console.log` is what it prints. */
async function expectManualRuns(box) {
  const [, program] = /```js\n(.*?)```/s.exec(readFileSync(join(ROOT, "docs/library.md"), "utf8"));
  box.write("project/manual.mjs", program);
  const printed = [...program.matchAll(/console\.log.*\n\/\/ (.*\n)/g)].map(([, line]) => line);
  const run = await node(box, ["project/manual.mjs"]);
  expect(run).toEqual({ code: 0, stdout: printed.join(""), stderr: "" });
}

async function expectTypesCheck(box) {
  const strict = { strict: true, skipLibCheck: false, checkJs: true, noEmit: true };
  const projects = [
    {
      compilerOptions: { ...strict, module: "nodenext", lib: ["es2023"], types: ["node"] },
      files: ["types.mts", "bot.mjs", "front-end.mjs", "manual.mjs"],
    },
    {
      compilerOptions: { ...strict, module: "preserve", lib: ["es2023", "dom"], types: [] },
      files: ["types.mts", "page.mjs", "replay/replay.mjs"],
    },
  ];
  for (const project of projects) {
    box.write("project/tsconfig.json", JSON.stringify(project));
    await box.output(["-p", "project"], "", TSC);
  }
}

async function expectPagePlays(box) {
  await box.output(["build", "project"], "", VITE);
  const { newProfile } = await import("../drivers/chromium.ts");
  const profile = await newProfile({});
  const fetched = [];
  try {
    await profile.route("**", (route) => {
      const { pathname } = new URL(route.request().url());
      fetched.push(pathname);
      return route.fulfill({ path: box.path("project/dist", pathname) });
    });
    const page = await profile.newPage();
    await page.goto("http://localhost/index.html");
    expect(await page.getByRole("status").textContent()).toBe("You gave up. café");
  } finally {
    await profile.close();
  }
  expect(fetched.join()).toContain("/fr-");
  expect(fetched.join()).not.toMatch(/\/(de|en-solver|workbook)-/);
}

export async function expectLibraryWorks(box, tarball) {
  mkdirSync(box.path("project"));
  const packages = [tarball, "xstate@5", "@types/node@20"];
  await box.output(["install", "--prefix", "project", ...packages], "", "npm");
  cpSync(join(ROOT, "features/fixtures/library"), box.path("project"), { recursive: true });

  expectPrinted(await node(box, ["project/parts.mjs"]));
  await expectBotPlays(box, "project");
  await expectFrontEndPlays(box);
  await expectManualRuns(box);
  await expectTypesCheck(box);
  await expectPagePlays(box);
  const licences = box.read("project/node_modules/hangman/apps/library/dist/LICENSES.txt");
  for (const name of ["xstate", "@fluent/bundle"]) expect(licences).toContain(`## ${name} (`);
}
