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
const GAP = "[^0-9A-Za-z]*";
/** A mark, or base32 in one case, which prose and base64 seldom are. Either may be in pieces. */
const LIKE_A_START = `[Hh][Rr]\\d|(?<![0-9A-Za-z])(?:[Hh]${GAP}[Rr]${GAP}\\d|(?:[0-9A-HJKMNP-TV-Z]${GAP}){16}|(?:[0-9a-hjkmnp-tv-z]${GAP}){16})`;
/** Enough for a mark, and for `startsResult`. */
const START_LENGTH = 24;
/** Without its mark, a shorter run that only begins like a code is not worth a remark. */
const TELLING_LENGTH = 40;
/** The end of a code without its mark is sought by trial, for this many lines. */
const MOST_PIECES = 200;

/** A code, and the index at which its last piece ends. */
type Joined = readonly [code: string, end: number];

/** The piece at an index or after it. It is empty at the end of the text. */
function pieceAt(text: string, from: number): Joined {
  PIECE.lastIndex = from;
  const piece = PIECE.exec(text)?.[0];
  return piece ? [piece, PIECE.lastIndex] : ["", text.length];
}

function joined(text: string, from: number, length: number): Joined {
  let [code, end] = ["", from];
  while (code.length < length && end < text.length) {
    const [piece, next] = pieceAt(text, end);
    [code, end] = [code + piece, next];
  }
  return [code.slice(0, length), end];
}

/** The sealed code that begins at an index: as long as its mark says, or as its checksum shows. */
function codeAt(text: string, from: number, start: string): Joined | null {
  // Without the hyphen, the length's digits run into the code's own.
  const digits = /^HR(\d{2,6})/i.exec(start)?.[1] ?? "";
  for (let count = 2; count <= digits.length; count += 1) {
    const mark = "HR".length + count;
    const [marked, end] = joined(text, from, mark + Number(digits.slice(0, count)));
    if (unseal(marked.slice(mark))) return [marked.slice(mark), end];
  }
  if (!startsResult(start)) return null;
  let [code, end] = ["", from];
  for (let count = 0; count < MOST_PIECES && end < text.length; count += 1) {
    const [piece, next] = pieceAt(text, end);
    [code, end] = [code + piece, next];
    if (unseal(code)) return [code, end];
  }
  return null;
}

/** Each result code in a text, however mail and chat have wrapped, quoted or escaped it. */
export function* findResults(text: string): Generator<Found> {
  const plain = text.replace(ESCAPES, (escaped) => escaped.replace(/./g, "-"));
  const starts = new RegExp(LIKE_A_START, "g");
  let [line, counted] = [1, 0];
  for (let found = starts.exec(plain); found; found = starts.exec(plain)) {
    const { index } = found;
    const [start] = joined(plain, index, START_LENGTH);
    const [code, end] = codeAt(plain, index, start) ?? [];
    const mark = RESULT_MARK.exec(plain.slice(index, index + 100));
    const isMarked = mark?.index === 0;
    // What follows a damaged code's mark is the same code.
    const [piece, pieceEnd] = pieceAt(plain, index + (isMarked ? mark[0].length : 0));
    starts.lastIndex = end ?? pieceEnd;
    const isTelling = piece.length >= TELLING_LENGTH && startsResult(start);
    const result = code === undefined ? "damaged" : parseResult(code);
    // An old challenge's code, quoted in a reply, is sealed and begins alike.
    if (isMarked || (code === undefined ? isTelling : result !== "damaged")) {
      line += text.slice(counted, index).split(/\r\n?|\n/).length - 1;
      counted = index;
      const shown = isMarked ? start.replace(/^HR\d+/i, withHyphen(mark[0])) : start;
      yield { place: { start: excerpt(shown, 16), line }, result };
    }
  }
}

function withHyphen(mark: string): (run: string) => string {
  const { length } = mark.replace(/[^0-9a-z]/gi, "");
  return (run) => `${run.slice(0, length)}-${run.slice(length)}`;
}
