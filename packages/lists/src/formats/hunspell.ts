import { clip, isFilled } from "../cells/cells.ts";
import { checkParts } from "../limits.ts";
import type { Aside, Grid } from "../types.ts";

const COUNT = /^\s*\d+[ \t]*(?:\n|#)/;
const FIELDS = /\t| [a-z]{2}:| #/;

export function isHunspell(text: string, name: string): boolean {
  if (/\.dic$/i.test(name)) return true;
  if (!COUNT.test(text)) return false;
  const lines = text.slice(0, 20_000).split("\n").filter(isFilled).slice(1, 100);
  const flagged = lines.filter((line) => /^\S+\/[^\s/]/.test(line)).length;
  return (
    flagged > (Number.parseInt(text, 10) === lines.length ? 0 : Math.max(1, lines.length / 10))
  );
}

export function encodingOf(affixes: Uint8Array): string | undefined {
  const top = String.fromCharCode(...affixes.subarray(0, 50_000));
  return /^(?:ï»¿)?SET[ \t]+(?:microsoft-)?(\S+)/m.exec(top)?.[1];
}

/** Tells by a word's flags whether the affix file forbids it. */
function forbids(affixes: string): (flags: string) => boolean {
  const values = (key: string): string[] =>
    [...affixes.matchAll(new RegExp(`^${key}[ \t]+(\\S+)`, "gm"))].map(([, value = ""]) => value);
  // The first AF line counts the others, so that a set of flags is found at its own number.
  const [[forbidden], [form], sets] = [values("FORBIDDENWORD"), values("FLAG"), values("AF")];
  const flag = form === "long" ? /../g : form === "num" ? /\d+/g : /./gu;
  return (flags) =>
    forbidden !== undefined &&
    [...((sets[Number(flags)] ?? flags).match(flag) ?? [])].includes(forbidden);
}

export function hunspellGrid(text: string, affixes: string): Grid {
  checkParts(text, /\n/);
  const isForbidden = forbids(affixes);
  const aside: Record<number, Aside> = {};
  const rows = text
    .trimStart()
    .split("\n")
    .map((line, at) => {
      const [word = "", flags] = (clip(line).split(FIELDS, 1)[0] ?? "").split(/(?<!\\)\//);
      if (/^[\t#/]/.test(line)) aside[at] = "comment";
      else if (at === 0 && /^\d+(?:\s|$)/.test(line)) aside[at] = "word-count";
      else if (flags && isForbidden(flags)) aside[at] = "forbidden";
      return [aside[at] === "comment" ? line : word.replaceAll("\\/", "/")];
    });
  return { rows, fixed: { header: null, columns: ["word"], aside } };
}
