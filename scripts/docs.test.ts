// After a change to the commands or the machine: pnpm exec vitest run --dir scripts --update
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../apps/cli/src/arguments/commands.ts";
import { commandUsage, optionUsage } from "../apps/cli/src/arguments/help.ts";
import { OPTIONS } from "../apps/cli/src/arguments/options.ts";
import { machine } from "../packages/engine/src/index.ts";
import { say } from "../packages/messages/src/index.ts";

function expectGenerated(file, lines) {
  const block = /<!-- generated -->\n[\s\S]*<!-- end -->/;
  const text = readFileSync(file, "utf8");
  expect(text).toMatch(block);
  const fresh = ["<!-- generated -->", ...lines, "<!-- end -->"].join("\n");
  return expect(text.replace(block, () => fresh)).toMatchFileSnapshot(resolve(file));
}

const code = (text) => `\`${text}\``;
const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;
const prose = (help) => say(help).replace(/--[a-z-]*[a-z]|_\w+_/g, code);

test("the command reference is the table that the app parses with", async () => {
  await expectGenerated("docs/commands.md", [
    "## Commands\n\n| Command | What it does | Options |\n|---|---|---|",
    ...Object.entries(COMMANDS).map(([name, { help, options }]) =>
      row(
        code(commandUsage(name)),
        prose(help),
        options.map((option) => code(`--${option}`)).join(" "),
      ),
    ),
    "\n## Options\n\n| Option | Meaning |\n|---|---|",
    ...Object.entries(OPTIONS).map(([name, { help }]) => row(code(optionUsage(name)), prose(help))),
  ]);
});

test("the architecture's diagram is the machine", async () => {
  const arrows = new Map();
  for (const state of Object.values(machine.states)) {
    for (const { target, eventType, guard } of [
      ...state.transitions.values(),
      state.always ?? [],
    ].flat()) {
      const arrow = `${state.key} --> ${target?.[0].key ?? state.key}`;
      const label = [eventType, guard && `[${guard}]`].filter(Boolean).join(" ");
      arrows.set(arrow, [...(arrows.get(arrow) ?? []), label]);
    }
  }
  await expectGenerated("docs/architecture.md", [
    "```mermaid\nstateDiagram-v2",
    `  [*] --> ${machine.config.initial}`,
    ...[...arrows].map(([arrow, labels]) => `  ${arrow}: ${labels.join("<br>")}`),
    "```",
  ]);
});

const PAGES = ["README.md", "CONTRIBUTING.md", "NOTICE.md"].concat(
  readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
);

test("every link between files leads somewhere, and the README lists every page", () => {
  const linksIn = (page) =>
    [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]+)/g)].map(([, target]) =>
      join(dirname(page), target),
    );
  expect(PAGES.flatMap(linksIn).filter((path) => !existsSync(path))).toEqual([]);
  expect(linksIn("README.md")).toEqual(expect.arrayContaining(PAGES.slice(1)));
});
