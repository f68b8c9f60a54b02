import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

function underNode(version, script) {
  const pretend = `Object.defineProperty(process.versions, "node", { value: "${version}" });`;
  const options = { encoding: "utf8", timeout: 60_000 };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["-e", pretend + script], options);
  return { status, printed: stdout + stderr };
}

test("the launcher gives a Node before 20 one line", () => {
  expect(underNode("18.20.5", 'require("./bin/hangman")')).toEqual({
    status: 1,
    printed: "hangman: Hangman needs Node 20 or later, and this is 18.20.5.\n",
  });
});

test.each(["18.20.5", "20.18.1", "21.7.3", "22.11.0"])("packing under %s gets one line", (node) => {
  const { status, printed } = underNode(node, 'require("./scripts/prepare.cjs")');
  expect(status).toBe(1);
  expect(printed).toMatch(new RegExp(`^hangman: .*20\\.19.*22\\.12.*${node}\\.\\n$`));
});

test.each(["20.19.0", "22.12.0", "24.0.0"])("%s may build the web app", (node) => {
  const check = 'require("./scripts/node-version.cjs").requireNodeForWebBuild()';
  expect(underNode(node, check)).toEqual({ status: 0, printed: "" });
});
