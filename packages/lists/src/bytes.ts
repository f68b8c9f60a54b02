import { InputError } from "@hangman/engine";

export const MAX_LIST_BYTES = 32 * 1024 * 1024;
export const MAX_LIST_MEGABYTES = MAX_LIST_BYTES / 1024 / 1024;

// Node and browsers both have it, but a package sees the types of neither.
declare const TextDecoder: new (
  encoding: string,
  options?: { fatal: boolean },
) => { decode(bytes: Uint8Array, options?: { stream: boolean }): string };

/** Files that people take for word lists, by how they start, and the code that refuses each. */
const OTHER_KINDS: readonly (readonly [RegExp, string])[] = [
  [/^%PDF-/, "list-is-pdf"],
  [/^\{\\rtf/, "list-is-rtf"],
  [/^ÐÏ.à/, "list-is-old-office"],
  [/^(?:ï»¿)?\s*<(?:!doctype html|html)\b/i, "list-is-web-page"],
];

const startOf = (bytes: Uint8Array): string => String.fromCharCode(...bytes.subarray(0, 64));

export function isZip(bytes: Uint8Array): boolean {
  return startOf(bytes).startsWith("PK\x03\x04");
}

/** UTF-8, UTF-16 with a byte-order mark, or else Windows-1252. */
export function decodeText(bytes: Uint8Array): string {
  const start = startOf(bytes);
  if (start.startsWith("\xFF\xFE")) return new TextDecoder("utf-16le").decode(bytes);
  if (start.startsWith("\xFE\xFF")) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: !start.startsWith("\xEF\xBB\xBF") }).decode(bytes);
  } catch {
    // Unless it streams, Node 20 takes a short cut through Latin-1 that loses œ, € and ’.
    return new TextDecoder("windows-1252").decode(bytes, { stream: true });
  }
}

/** A few control characters are only dirt, such as pasted colour codes. */
function isBinary(text: string): boolean {
  const codes = Array.from(text.slice(0, 1024), (character) => character.charCodeAt(0));
  const odd = codes.filter((code) => code < 7 || (code > 13 && code < 32 && code !== 27)).length;
  return odd > Math.max(4, codes.length / 25);
}

/** The file's text with every line end as \n. Throws an InputError if it is not text. */
export function textOf(bytes: Uint8Array): string {
  const start = startOf(bytes);
  const other = OTHER_KINDS.find(([signature]) => signature.test(start));
  if (other) throw new InputError(other[1]);
  const text = decodeText(bytes);
  if (isBinary(text)) throw new InputError("list-is-binary");
  if (text.includes("\0")) throw new InputError("list-holds-nul");
  if (text.trim() === "") throw new InputError("list-file-empty");
  return text.replace(/\r\n?|[\v\f\u0085\u2028\u2029]/g, "\n");
}
