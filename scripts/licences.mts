import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

function noticeOf(folder: string): string {
  const { name, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  const text = file ? readFileSync(join(folder, file), "utf8") : `By ${author?.name ?? author}.`;
  return `## ${name} (${license})\n\n${text.trim()}\n`;
}

/** The licence of every package that one of a bundle's files came from. */
export function licenceNotices(files: readonly string[]): string {
  const folders = files.flatMap((file) => PACKAGE_FOLDER.exec(file.replaceAll("\\", "/")) ?? []);
  return [...new Set(folders)].map(noticeOf).sort().join("\n");
}
