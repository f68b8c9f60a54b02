import { execSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { posix } from "node:path";

const { dirname, join, relative } = posix;
const EMITTED = "dist/emitted";
const OWN_IMPORT = /(?<=from "|import\(")(?:\.|@hangman\/)[^"]+/g;

/** Copies a source's declarations and all that they import. Paths are from the repository's root. */
function keep(source: string, folder: string): void {
  const file = source.replace(/\.ts$/, ".d.ts");
  const copy = join(folder, file);
  if (existsSync(copy)) return;
  const imported: string[] = [];
  // The workspace's packages are not installed with the library, so their names become paths.
  const text = readFileSync(join(EMITTED, file), "utf8").replace(OWN_IMPORT, (name) => {
    const target = name.startsWith(".")
      ? join(dirname(source), name)
      : name.replace(/^@hangman\/(.+)/, "packages/$1/src/index.ts");
    imported.push(target);
    return `./${relative(dirname(source), target).replace(/\.ts$/, ".js")}`;
  });
  mkdirSync(dirname(copy), { recursive: true });
  writeFileSync(copy, text);
  for (const target of imported) keep(target, folder);
}

export function writeDeclarations(entryPoints: readonly string[], folder: string): void {
  const options = `--noCheck --noEmit false --emitDeclarationOnly --outDir ${EMITTED}`;
  execSync(`tsc ${options}`, { stdio: "inherit" });
  for (const entryPoint of entryPoints) keep(join("apps/library", entryPoint), folder);
  // Messages come and go with each release, and that must not break a program's types.
  const ids = join(folder, "packages/engine/src/message-id.d.ts");
  writeFileSync(ids, "export type MessageId = string;\n");
  rmSync(EMITTED, { recursive: true });
}
