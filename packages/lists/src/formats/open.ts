import { excerpt, InputError, type MessageId } from "@hangman/engine";
import { doubtAbout } from "../doubt.ts";
import { MAX_LIST_BYTES, MAX_LIST_MEGABYTES } from "../limits.ts";
import { findNamedHeader } from "../reading/header.ts";
import { asTypedIfFlat } from "../typed/flat-table.ts";
import { gridOfText } from "../typed/split.ts";
import type { Choices, Content, Grid, Row } from "../types.ts";
import { ankiGrid, isAnki } from "./anki.ts";
import { isCsvExtension, parseCsv } from "./csv.ts";
import { decodeText } from "./decode.ts";
import { encodingOf, hunspellGrid, isHunspell } from "./hunspell.ts";
import { jsonGrid } from "./json.ts";

/** A file's bytes, or text that was typed or pasted. */
export interface Source {
  readonly content: Uint8Array | string;
  readonly name?: string;
  /** The `.aff` file beside a Hunspell dictionary. */
  readonly affixes?: Uint8Array;
}

/** Files that people take for word lists, by how they start, and the code that refuses each. */
const REFUSED: readonly (readonly [RegExp, MessageId])[] = [
  [/^%PDF-/, "list-is-pdf"],
  [/^\{\\rtf/, "list-is-rtf"],
  [/^\s*<(?:!doctype html|html)\b/i, "list-is-web-page"],
];
// Letters of one code page, as another shows them.
const GARBLED =
  /\S{0,20}(?:[a-zà-ÿ][³¹£¥¯¾¼±¿][a-zà-ÿ]|[a-z]{2}[³¹]|[³¹¯¾][a-zà-ÿ]|[a-z][а-я]|[а-я][a-z]|Ã[¡-¼]|[à-ÿ]{5})\S{0,20}/;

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

function withEncodingDoubt(grid: Grid, text: string): Grid {
  const start = Math.max(0, text.search(/[^\t-~]/) - 20);
  const [garbled] = GARBLED.exec(text.slice(start, start + 20_000)) ?? [];
  if (!garbled) return grid;
  const encoding = /[а-я]/.test(garbled) ? "windows-1252" : "windows-1250";
  const doubt = doubtAbout(garbled, "doubt-encoding", {}, { encoding });
  return { ...grid, doubts: [doubt, ...(grid.doubts ?? [])] };
}

export async function contentOf({ content, affixes }: Source, choices: Choices): Promise<Content> {
  const isTyped = typeof content === "string";
  if (!isTyped && isOffice(content)) return (await import("./office.ts")).officeContent(content);
  const encoding = choices.encoding ?? (affixes && encodingOf(affixes));
  const decoded = isTyped ? content : await decodeText(content, { ...choices, encoding });
  return decoded.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
}

/** A file's text in rows, with no list sought in it: every sheet's cells, or else a cell a line. */
export async function readCells(bytes: Uint8Array, name = ""): Promise<Row[]> {
  const content = await contentOf({ content: bytes }, {});
  if (typeof content !== "string") return content.flatMap(({ rows }) => rows);
  return /\.[ct]sv$/i.test(name)
    ? parseCsv(content, "")
    : content.split("\n").map((line) => [line]);
}

/** The sheet that was chosen, or the first with a header, or the first that has anything. */
function chosenSheet(all: readonly Grid[], wanted: string | undefined): Grid {
  const found = all.filter(({ sheet, isHidden }) => !isHidden || sheet === wanted);
  const sheets = found.flatMap(({ sheet }) => sheet ?? []);
  if (sheets.length === 0 && all[0]) return all[0];
  const headed = found.filter(({ rows }) => findNamedHeader(rows) !== null);
  const named = found.filter(({ sheet }) => sheet?.toLowerCase() === wanted?.toLowerCase());
  const [chosen, other] = wanted !== undefined ? named : headed.length > 0 ? headed : found;
  if (!chosen)
    throw new InputError("list-no-such-sheet", {
      name: excerpt(wanted ?? ""),
      sheets: sheets.slice(0, 20).map((name) => excerpt(name)),
    });
  const values = { taken: excerpt(chosen.sheet ?? ""), other: excerpt(other?.sheet ?? "") };
  const doubts: Grid["doubts"] = other
    ? [
        {
          code: "doubt-sheet",
          values,
          taken: { sheet: chosen.sheet },
          other: { sheet: other.sheet },
        },
      ]
    : [];
  return { ...chosen, sheets, doubts };
}

async function gridOfFile(source: Source, extension: string, choices: Choices): Promise<Grid> {
  const { content, affixes } = source;
  const isTyped = typeof content === "string";
  const encoding = choices.encoding ?? (affixes && encodingOf(affixes));
  const decoded = await contentOf(source, choices);
  if (typeof decoded !== "string") return chosenSheet(decoded, choices.sheet);
  // A list copied from a chat often comes inside a Markdown fence.
  const text = decoded.replace(/^```\w*$\n?/gm, "");
  checkIsText(text);

  if (/^\s*<(?:\?xml|!DOCTYPE|!--|kvtml)/.test(text))
    return (await import("./kvtml.ts")).kvtmlGrid(text);
  if (isAnki(text)) return ankiGrid(text);
  if (isHunspell(text, extension))
    return hunspellGrid(text, affixes ? await decodeText(affixes, { encoding }) : "");
  const grid = jsonGrid(text, extension) ?? (await gridOfText(text, extension, choices));
  const isGuessedCodePage =
    !encoding && !isTyped && decoded.length >= content.filter((byte) => byte !== 13).length;
  return isGuessedCodePage ? withEncodingDoubt(grid, text) : grid;
}

/** The content decides the kind of file. Its name only settles what the content leaves open. */
export async function gridOf(source: Source, choices: Choices): Promise<Grid> {
  if (source.content.length > MAX_LIST_BYTES)
    throw new InputError("list-too-large", { megabytes: MAX_LIST_MEGABYTES });
  const extension = /\.(\w+)$/.exec(source.name?.toLowerCase() ?? "")?.[1] ?? "";
  return asTypedIfFlat(
    await gridOfFile(source, extension, choices),
    isCsvExtension(extension),
    choices,
  );
}
