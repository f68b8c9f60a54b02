import { excerpt, InputError } from "@hangman/engine";
import { decodeText } from "./decode.ts";
import { ankiGrid, isAnki } from "./formats/anki.ts";
import { encodingOf, hunspellGrid, isHunspell } from "./formats/hunspell.ts";
import { jsonGrid } from "./formats/json.ts";
import { findHeader, nameOf } from "./header.ts";
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES } from "./limits.ts";
import { filledCells, isFilled, looksLikeHeading, sampleOf } from "./lines.ts";
import { gridOfText } from "./split.ts";
import type { Choices, Doubt, Grid } from "./types.ts";

/** A file's bytes, or text that was typed or pasted. */
export interface Source {
  readonly content: Uint8Array | string;
  readonly name?: string;
  /** The `.aff` file beside a Hunspell dictionary. */
  readonly affixes?: Uint8Array;
}

/** Files that people take for word lists, by how they start, and the code that refuses each. */
const REFUSED: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, "list-is-pdf"],
  [/^\{\\rtf/, "list-is-rtf"],
  [/^\s*<(?:!doctype html|html)\b/i, "list-is-web-page"],
];
// Letters of one code page, as another shows them.
const GARBLED =
  /\S{0,20}(?:[a-zà-ÿ][³¹£¥¯¾¼±¿][a-zà-ÿ]|[a-z]{2}[³¹]|[³¹¯¾][a-zà-ÿ]|[a-z][а-я]|[а-я][a-z]|Ã[¡-¼]|[à-ÿ]{5})\S{0,20}/;

async function gridOfFile(
  { content, affixes }: Source,
  extension: string,
  choices: Choices,
): Promise<Grid> {
  const start = typeof content === "string" ? "" : String.fromCharCode(...content.subarray(0, 4));
  if (typeof content !== "string" && (start === "PK\x03\x04" || start === "ÐÏ\x11à"))
    return (await import("./formats/office.ts")).officeGrid(content, choices);

  const encoding = choices.encoding ?? (affixes && encodingOf(affixes));
  const decoded =
    typeof content === "string" ? content : await decodeText(content, { ...choices, encoding });
  // A list copied from a chat often comes inside a Markdown fence.
  const text = decoded
    .replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n")
    .replace(/^```\w*$\n?/gm, "");
  const top = text.slice(0, 1024);
  const refusal = REFUSED.find(([sign]) => sign.test(top));
  if (refusal) throw new InputError(refusal[1]);
  // A few control characters are only dirt, such as pasted colour codes.
  const controls = top.match(/[^\P{Cc}\t\n](?!\[)/gu)?.length ?? 0;
  if (controls > Math.max(4, top.length / 25)) throw new InputError("list-is-binary");
  if (text.includes("\0")) throw new InputError("list-holds-nul");
  if (text.trim() === "") throw new InputError("list-file-empty");

  if (/^\s*<(?:\?xml|!DOCTYPE|!--|kvtml)/.test(top))
    return (await import("./formats/kvtml.ts")).kvtmlGrid(text);
  if (isAnki(text)) return ankiGrid(text);
  if (isHunspell(text, extension))
    return hunspellGrid(text, affixes ? await decodeText(affixes, { encoding }) : "");
  const grid = jsonGrid(text, extension) ?? (await gridOfText(text, extension, choices));
  const isCodePage = !encoding && typeof content !== "string" && decoded.length === content.length;
  const garbled = isCodePage
    ? GARBLED.exec(text.slice(Math.max(0, text.search(/[^\t-~]/) - 20)).slice(0, 20_000))
    : null;
  if (!garbled) return grid;
  const doubt: Doubt = {
    code: "doubt-encoding",
    values: { text: excerpt(garbled[0]) },
    taken: {},
    other: { encoding: /[а-я]/.test(garbled[0]) ? "windows-1252" : "windows-1250" },
  };
  return { ...grid, doubts: [doubt, ...(grid.doubts ?? [])] };
}

/** A table of one column, or of one row, is a list like any that is typed. */
async function withoutIdleTable(grid: Grid, extension: string, choices: Choices): Promise<Grid> {
  const { rows, fixed, lines, split } = grid;
  if (fixed || grid.header === 0 || (lines && split !== "spaces") || choices.columns) return grid;
  const isTable = extension === "csv" || extension === "tsv" || split === undefined;
  const body = sampleOf(
    rows,
    (row) =>
      row.some(isFilled) &&
      !(filledCells(row).length === 1 && looksLikeHeading(row.join("").trim())),
  );
  const cells = filledCells(body[0]);
  const isPair =
    cells.length === 2 &&
    (isTable || split === "tab" || split === "spaces" || choices.split !== undefined);
  const isRow = body.length === 1 && !isPair && findHeader(body) === null;
  if (!isRow && !rows.every((row) => filledCells(row).length < 2)) return grid;

  const typed = rows
    .flatMap((row) => (row.some(isFilled) ? filledCells(row) : ""))
    .map((cell) => cell.replaceAll("\n", " "));
  const name = typed.slice(0, 12).findIndex((cell) => isFilled(cell) && !cell.trim().includes(" "));
  const isHeaded =
    isTable &&
    !isRow &&
    choices.header !== false &&
    /^(?:word|term|answer)/i.test(typed[name] ?? "") &&
    nameOf(typed[name]);
  const text = typed
    .map((line, at) => (isHeaded && at <= name && isFilled(line) ? `# ${line}` : line))
    .join("\n");
  const inner = await gridOfText(text, "", {
    split: split === choices.split && split ? "dash" : choices.split,
  });
  const doubts = [...(grid.doubts ?? []), ...(inner.doubts ?? [])];
  if (isRow && cells.length === 2 && split && !cells[1]?.startsWith(" "))
    doubts.push({
      code: "doubt-pair",
      values: { text: excerpt(cells.join(", ")) },
      taken: { columns: ["word", "word"] },
      other: { columns: ["word", "clue"] },
    });
  return { ...grid, ...inner, lines: inner.lines, doubts };
}

/** The content decides the kind of file. Its name only settles what the content leaves open. */
export async function gridOf(source: Source, choices: Choices): Promise<Grid> {
  if (source.content.length > MAX_LIST_BYTES)
    throw new InputError("list-too-large", { megabytes: MAX_LIST_MEGABYTES });
  const extension = /\.(\w+)$/.exec(source.name?.toLowerCase() ?? "")?.[1] ?? "";
  return withoutIdleTable(await gridOfFile(source, extension, choices), extension, choices);
}
