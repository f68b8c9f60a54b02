// After a change to the commands or a machine: pnpm exec vitest run --dir scripts --update
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { expect, test } from "vitest";
import { COMMANDS } from "../apps/cli/src/arguments/commands.ts";
import { commandUsage, optionUsage } from "../apps/cli/src/arguments/help.ts";
import { OPTIONS, optionsAt, READING } from "../apps/cli/src/arguments/options.ts";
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

const flags = (options) => options.map((option) => code(`--${option}`)).join(" ");

/** Options that several commands take together are spelt out once. */
const GROUPS = {
  "*look*": ["plain", "style", "art", "json"],
  "*list*": ["words", ...READING],
  "*choice*": ["lang", "category", "level"],
  "*rules*": ["preset", ...optionsAt("list"), "advice"],
  "*aids*": ["misses", "clues", "picture-clues"],
};

function grouped(options) {
  const groups = Object.entries(GROUPS).filter(([, group]) =>
    group.every((option) => options.includes(option)),
  );
  const others = options.filter((option) => !groups.some(([, group]) => group.includes(option)));
  return [flags(others), ...groups.map(([name]) => name)].join(" ").trim();
}

test("the command reference is the table that the app parses with", async () => {
  await expectGenerated("docs/commands.md", [
    "## Commands\n\n| Command | What it does | Options |\n|---|---|---|",
    ...Object.entries(COMMANDS).map(([name, { help, options }]) =>
      row(code(commandUsage(name)), prose(help), grouped(options)),
    ),
    "\nA word in italics stands for several options:\n",
    ...Object.entries(GROUPS).map(([name, options]) => `- ${name}: ${flags(options)}`),
    "\n## Options\n",
    ...Object.entries(OPTIONS).map(
      ([name, { help }]) => `- ${code(optionUsage(name))}: ${prose(help)}`,
    ),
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

const PAGES = ["README.md", "CHANGELOG.md", "CONTRIBUTING.md", "NOTICE.md"].concat(
  readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
);

const linksIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)/g)].map(
    ([, target, anchor]) => ({ page, path: target ? join(dirname(page), target) : page, anchor }),
  );

/** As GitHub makes them from headings. */
const anchorsIn = (page) =>
  [...readFileSync(page, "utf8").matchAll(/^#+ (.*)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

test("every link leads to a file and its heading, and the README lists every page", () => {
  const isBroken = ({ path, anchor }) =>
    !existsSync(path) || (anchor !== "" && !anchorsIn(path).includes(anchor));
  expect(PAGES.flatMap(linksIn).filter(isBroken)).toEqual([]);
  const listed = linksIn("README.md").map(({ path }) => path);
  expect(listed).toEqual(expect.arrayContaining(PAGES.slice(1)));
});
