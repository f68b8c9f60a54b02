import { excerpt, InputError, type MessageId } from "@hangman/engine";
import { garbledIn } from "../judging/oddities.ts";
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES } from "../limits.ts";
import { findNamedHeader } from "../reading/header.ts";
import { asTypedIfFlat } from "../typed/flat-table.ts";
import { gridOfText } from "../typed/split.ts";
import type { Choices, Content, Grid, Row, Source } from "../types.ts";
import { ankiGrid, isAnki } from "./anki.ts";
import { isCsv, parseCsv } from "./csv.ts";
import { decodeText, detectEncoding } from "./decode.ts";
import { encodingOf, hunspellGrid, isHunspell } from "./hunspell.ts";
import { jsonGrid } from "./json.ts";

/** Files that people take for word lists, by how they start, and the code that refuses each. */
const REFUSED: readonly (readonly [RegExp, MessageId])[] = [
  [/^%PDF-/, "list-is-pdf"],
  [/^\{\\rtf/, "list-is-rtf"],
  [/^\s*<(?:!doctype html|html)\b/i, "list-is-web-page"],
];

/** A zip, or Microsoft's older container. */
const isOffice = (bytes: Uint8Array): boolean =>
  ["PK\x03\x04", "ÐÏ\x11à"].includes(String.fromCharCode(...bytes.subarray(0, 4)));

function checkIsText(text: string): void {
  const top = text.slice(0, 1024);
  const refusal = REFUSED.find(([sign]) => sign.test(top));
  if (refusal) throw new InputError(refusal[1]);
  // A few control characters are only dirt, such as pasted colour codes.
  const controls = top.match(/[^\P{Cc}\t\n](?!\[)/gu)?.length ?? 0;
  if (controls > Math.max(4, top.length / 25)) throw new InputError("list-is-binary");
  if (text.includes("\0")) throw new InputError("list-holds-nul");
  if (text.trim() === "") throw new InputError("list-file-empty");
}

async function contentOf({ content }: Source, encoding?: string): Promise<Content> {
  const isTyped = typeof content === "string";
  if (!isTyped && isOffice(content)) return (await import("./office.ts")).officeContent(content);
  const decoded = isTyped ? content : await decodeText(content, { encoding });
  return decoded.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
}

/** A file's text in rows, with no list sought in it: every sheet's cells, or else a cell a line. */
export async function readCells(bytes: Uint8Array, name = ""): Promise<Row[]> {
  const content = await contentOf({ content: bytes });
  if (typeof content !== "string") return content.flatMap(({ rows }) => rows);
  return isCsv(name) ? parseCsv(content, "") : content.split("\n").map((line) => [line]);
}

/** The sheet that was chosen, or the first with a header, or the first that has anything. */
function chosenSheet(all: readonly Grid[], wanted: string | undefined): Grid {
  const found = all.filter(({ sheet, isHidden }) => !isHidden || sheet === wanted);
  const sheets = found.flatMap(({ sheet }) => sheet ?? []);
  if (sheets.length === 0 && all[0]) return all[0];
  const headed = found.filter(({ rows }) => findNamedHeader(rows) !== null);
  const named = found.filter(({ sheet }) => sheet?.toLowerCase() === wanted?.toLowerCase());
  const [chosen, ...others] = wanted !== undefined ? named : headed.length > 0 ? headed : found;
  if (!chosen)
    throw new InputError("list-no-such-sheet", {
      name: excerpt(wanted ?? ""),
      sheets: sheets.slice(0, 20).map((name) => excerpt(name)),
    });
  const [sheet = "", ways] = [chosen.sheet, others.slice(0, 2).map(({ sheet }) => ({ sheet }))];
  return { ...chosen, sheets, suspicions: [["doubt-sheet", sheet, { sheet }, ...ways]] };
}

async function gridOfAnyText(text: string, source: Source, choices: Choices): Promise<Grid> {
  const { affixes, name = "" } = source;
  checkIsText(text);
  if (/^\s*<(?:\?xml|!DOCTYPE|!--|kvtml)/.test(text))
    return (await import("./kvtml.ts")).kvtmlGrid(text);
  if (isAnki(text)) return ankiGrid(text);
  if (isHunspell(text, name))
    return hunspellGrid(text, affixes ? await decodeText(affixes, choices) : "");
  return (
    jsonGrid(text, name) ?? asTypedIfFlat(await gridOfText(text, name, choices), name, choices)
  );
}

/** The content decides the kind of file. Its name only settles what the content leaves open. */
export async function gridOf(source: Source, choices: Choices): Promise<Grid> {
  const { content, affixes } = source;
  if (content.length > MAX_LIST_BYTES)
    throw new InputError("list-too-large", { megabytes: MAX_LIST_MEGABYTES });
  const given = choices.encoding ?? (affixes && encodingOf(affixes));
  const isEncoded = typeof content !== "string" && !isOffice(content);
  const encoding = isEncoded ? (given ?? (await detectEncoding(content, choices.lang))) : undefined;
  const whole = await contentOf(source, encoding);
  if (typeof whole !== "string")
    return asTypedIfFlat(chosenSheet(whole, choices.sheet), "", choices);
  // A list copied from a chat often comes inside a Markdown fence.
  const text = whole.replace(/^```\w*$\n?/gm, "");
  const grid = await gridOfAnyText(text, source, { ...choices, encoding });
  if (!given && (!isEncoded || /^(?:utf|ascii)/.test(encoding ?? ""))) return grid;
  const garbled = given ? [] : garbledIn(text, encoding);
  return { ...grid, encoding, suspicions: [...garbled, ...(grid.suspicions ?? [])] };
}
