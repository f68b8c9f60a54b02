// After a change to the commands or a machine: pnpm exec vitest run --dir scripts --update
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../apps/cli/src/arguments/commands.ts";
import { commandUsage, optionUsage } from "../apps/cli/src/arguments/help.ts";
import { OPTIONS } from "../apps/cli/src/arguments/options.ts";
import {
  guessingMachine,
  machine,
  matchMachine,
  roomMachine,
} from "../packages/engine/src/index.ts";
import { say } from "../packages/messages/src/index.ts";
import { connectionMachine } from "../packages/rooms/src/machine.ts";
import { flowMachine, sessionMachine } from "../packages/session/src/index.ts";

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

const CHARTS = {
  Round: machine.root,
  Match: matchMachine.root,
  Guessing: guessingMachine.root,
  Room: roomMachine.root,
  Flow: flowMachine.root,
  Session: sessionMachine.states.work,
  Connection: connectionMachine.states.line,
};

const within = (state) => Object.values(state.states).flatMap((child) => [child, ...within(child)]);

function labelOf({ eventType, guard }) {
  const event = eventType.replace(/^xstate\.(done|error|after)\..*/, "$1");
  return (
    [event, typeof guard === "string" && `[${guard}]`].filter(Boolean).join(" ") || "otherwise"
  );
}

/** Two states may have one name, under different parents. */
const idOf = (state, root) => state.path.slice(root.path.length).join("_") || "any";

function declared(state, root, indent) {
  const id = idOf(state, root);
  const name = id === state.key ? id : `"${state.key}" as ${id}`;
  const children = Object.values(state.states);
  if (children.length === 0) return id === state.key ? [] : [`${indent}state ${name}`];
  const inner = children.flatMap((child) => declared(child, root, `${indent}  `));
  return [`${indent}state ${name} {`, ...inner, `${indent}}`];
}

function diagram(root) {
  const arrows = new Map();
  for (const state of [root, ...within(root)]) {
    for (const transition of [...state.transitions.values(), state.always ?? []].flat()) {
      const { target, actions } = transition;
      if (!target && actions.length === 0) continue;
      const arrow = `${idOf(state, root)} --> ${idOf(target?.[0] ?? state, root)}`;
      arrows.set(arrow, new Set([...(arrows.get(arrow) ?? []), labelOf(transition)]));
    }
  }
  return [
    "```mermaid\nstateDiagram-v2",
    ...Object.values(root.states).flatMap((state) => declared(state, root, "  ")),
    `  [*] --> ${root.config.initial}`,
    ...[...arrows].map(([arrow, labels]) => `  ${arrow}: ${[...labels].join("<br>")}`),
    "```",
  ];
}

test("the diagrams are the machines", async () => {
  await expectGenerated(
    "docs/statecharts.md",
    Object.entries(CHARTS).flatMap(([name, root]) => [`\n## ${name}\n`, ...diagram(root)]),
  );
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
