import { excerpt } from "@hangman/engine";
import { unseal } from "./envelope.ts";
import { parseResult, RESULT_MARK, startsResult } from "./result.ts";

export interface Found {
  /** The start of the code and its line, by which the teacher can find it. */
  readonly place: { readonly start: string; readonly line: number };
  readonly result: ReturnType<typeof parseResult>;
}

// What mail, links and pages write for a line end, a quoting sign, `=` or a character beyond ASCII.
const ESCAPES =
  /[%=](?:20|0[9AD]|2D|3[DE])|(?:[%=][89A-F][0-9A-F](?:=\r?\n)?){2,}|&(?:gt|nbsp|shy|ndash|hyphen|#x?[0-9a-f]+);|<\/?w?br ?\/?>/gi;
/** Letters and digits. A mark begins a new piece, even where nothing stands before it. */
const PIECE = /[0-9a-z]+?(?=HR\d|[^0-9a-z]|$)/gi;
/** A mark, or base32 in one case, which prose and base64 seldom are. */
const LIKE_A_START = /^(?:[Hh][Rr]\d|[0-9A-HJKMNP-TV-Z]{16}|[0-9a-hjkmnp-tv-z]{16})/;
/** Enough for a mark, and for `startsResult`. */
const START_LENGTH = 24;
/** Without its mark, a shorter run that only begins like a code is not worth a remark. */
const TELLING_LENGTH = 40;
/** The end of a code without its mark is sought by trial, for this many lines. */
const MOST_PIECES = 200;

/** A code, and how many pieces it is in. */
type Joined = readonly [code: string, pieces: number];

function joined(pieces: readonly string[], from: number, length: number): Joined {
  let [code, to] = ["", from];
  while (code.length < length && to < pieces.length) code += pieces[to++];
  return [code.slice(0, length), to - from];
}

/** The sealed code that begins at a piece: as long as its mark says, or as its checksum shows. */
function codeAt(pieces: readonly string[], from: number, start: string): Joined | null {
  // Without the hyphen, the length's digits run into the code's own.
  const digits = /^HR(\d{2,6})/i.exec(start)?.[1] ?? "";
  for (let count = 2; count <= digits.length; count += 1) {
    const mark = "HR".length + count;
    const [marked, used] = joined(pieces, from, mark + Number(digits.slice(0, count)));
    if (unseal(marked.slice(mark))) return [marked.slice(mark), used];
  }
  if (!startsResult(start)) return null;
  let code = "";
  for (const [before, piece] of pieces.slice(from, from + MOST_PIECES).entries()) {
    code += piece;
    if (unseal(code)) return [code, before + 1];
  }
  return null;
}

/** Each result code in a text, however mail and chat have wrapped, quoted or escaped it. */
export function* findResults(text: string): Generator<Found> {
  const plain = text.replace(ESCAPES, (escaped) => escaped.replace(/./g, "-"));
  const pieces: string[] = [];
  const indexes: number[] = [];
  for (const { 0: piece, index } of plain.matchAll(PIECE)) {
    pieces.push(piece);
    indexes.push(index);
  }
  let [line, counted] = [1, 0];
  for (let at = 0; at < pieces.length; at += 1) {
    const [start] = joined(pieces, at, START_LENGTH);
    if (!LIKE_A_START.test(start)) continue;
    const index = indexes[at] ?? 0;
    const [code, used = 1] = codeAt(pieces, at, start) ?? [];
    const mark = RESULT_MARK.exec(plain.slice(index, index + 100));
    const isMarked = mark?.index === 0;
    const isTelling = (pieces[at] ?? "").length >= TELLING_LENGTH && startsResult(start);
    const result = code === undefined ? "damaged" : parseResult(code);
    // An old challenge's code, quoted in a reply, is sealed and begins alike.
    const isFound = isMarked || (code === undefined ? isTelling : result !== "damaged");
    if (isFound) {
      line += text.slice(counted, index).split(/\r\n?|\n/).length - 1;
      counted = index;
      const shown = isMarked ? start.replace(/^HR\d+/i, withHyphen(mark[0])) : start;
      yield { place: { start: excerpt(shown, 16), line }, result };
    }
    // What follows a damaged code's mark is the same code.
    if (isMarked && code === undefined) at += mark[0].match(PIECE)?.length ?? 0;
    else at += used - 1;
  }
}

function withHyphen(mark: string): (run: string) => string {
  const { length } = mark.replace(/[^0-9a-z]/gi, "");
  return (run) => `${run.slice(0, length)}-${run.slice(length)}`;
}
