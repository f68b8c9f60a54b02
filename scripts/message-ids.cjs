// Writes the ids of the English catalogue as a type, so that a wrong one fails the type check.
const { existsSync, readdirSync, readFileSync, writeFileSync } = require("node:fs");
const { join } = require("node:path");

const ENGLISH = join(__dirname, "../packages/messages/catalogues/en");
const TARGET = join(__dirname, "../packages/engine/src/message-id.ts");

const ids = readdirSync(ENGLISH)
  .flatMap(
    (name) => readFileSync(join(ENGLISH, name), "utf8").match(/^[a-z][\w-]*(?= *=)/gim) ?? [],
  )
  .sort();
const text = `// Written by \`pnpm message-ids\` from the English catalogue. Git ignores it.
export type MessageId =
${ids.map((id) => `  | "${id}"`).join("\n")};
`;

// An untouched file wakes no watcher, and makes no build look stale.
if (!existsSync(TARGET) || readFileSync(TARGET, "utf8") !== text) writeFileSync(TARGET, text);
