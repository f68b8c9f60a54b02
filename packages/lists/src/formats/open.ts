import { excerpt, InputError, type MessageId } from "@hangman/engine";
import { judgeEncoding } from "../judging/encoding.ts";
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES, SAMPLE_CELLS, SAMPLE_CHARACTERS } from "../limits.ts";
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

/** A file that is decoded or unpacked, which is done once for all the ways to read it. */
export interface Opened extends Pick<Grid, "encoding" | "suspicions"> {
  readonly content: Content;
  readonly name: string;
}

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

/** A file's text in rows, with no list sought in it: the sheets' cells, or else a cell a line. */
export async function readCells(bytes: Uint8Array, name = "", sheets?: "first"): Promise<Row[]> {
  const content = await contentOf({ content: bytes });
  if (typeof content !== "string")
    return (sheets ? content.filter(({ isHidden }) => !isHidden).slice(0, 1) : content).flatMap(
      ({ rows }) => rows,
    );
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

/** The grid of a program's own format. Any other text has none yet. */
async function ownFormat(text: string, source: Source, encoding?: string): Promise<Grid | null> {
  const { affixes, name = "" } = source;
  if (/^\s*<(?:\?xml|!DOCTYPE|!--|kvtml)/.test(text))
    return (await import("./kvtml.ts")).kvtmlGrid(text);
  if (isAnki(text)) return ankiGrid(text);
  if (isHunspell(text, name))
    return hunspellGrid(text, affixes ? await decodeText(affixes, { encoding }) : "");
  return jsonGrid(text, name);
}

async function encodingFor(
  { content, affixes }: Source,
  choices: Choices,
): Promise<Partial<Opened>> {
  if (typeof content === "string" || isOffice(content)) return {};
  const given = choices.encoding ?? (affixes && encodingOf(affixes));
  if (given) return { encoding: given };
  const guessed = await detectEncoding(content, choices.lang);
  return guessed?.startsWith("windows") ? judgeEncoding(content, guessed) : { encoding: guessed };
}

/** The content decides the kind of file. Its name only settles what the content leaves open. */
export async function open(source: Source, choices: Choices): Promise<Opened> {
  if (source.content.length > MAX_LIST_BYTES)
    throw new InputError("list-too-large", { megabytes: MAX_LIST_MEGABYTES });
  const { encoding, suspicions } = await encodingFor(source, choices);
  const content = await contentOf(source, encoding);
  if (typeof content !== "string") return { content, name: "" };
  // A list copied from a chat often comes inside a Markdown fence.
  const text = content.replace(/^```\w*$\n?/gm, "");
  checkIsText(text);
  const own = await ownFormat(text, source, encoding);
  const isUnicode = !choices.encoding && /^(?:utf|ascii)/.test(encoding ?? "");
  const name = source.name ?? "";
  return {
    content: own ? [own] : text,
    name,
    encoding: isUnicode ? undefined : encoding,
    suspicions,
  };
}

export function startOf({ content, ...file }: Opened): Opened & { isWhole: boolean } {
  if (typeof content === "string") {
    const isWhole = content.length <= SAMPLE_CHARACTERS;
    return { ...file, content: content.slice(0, SAMPLE_CHARACTERS), isWhole };
  }
  const starts = content.map((grid) => {
    const width = grid.rows.reduce((most, row) => Math.max(most, row.length), 1);
    return { ...grid, rows: grid.rows.slice(0, Math.ceil(SAMPLE_CELLS / width)) };
  });
  const isWhole = starts.every(({ rows }, at) => rows.length === content[at]?.rows.length);
  return { ...file, content: starts, isWhole };
}

export async function gridOf(file: Opened, choices: Choices): Promise<Grid> {
  const { content, name, encoding, suspicions = [] } = file;
  const table =
    typeof content === "string"
      ? await gridOfText(content, name, choices)
      : chosenSheet(content, choices.sheet);
  const grid =
    table.fixed || table.header === 0 ? table : await asTypedIfFlat(table, name, choices);
  return { ...grid, encoding, suspicions: [...suspicions, ...(grid.suspicions ?? [])] };
}
