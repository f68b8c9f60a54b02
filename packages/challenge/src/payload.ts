import { ARTS, type Art, InputError } from "@hangman/engine";
import { deflateSync, Inflate, strFromU8, strToU8 } from "fflate/browser";
import type { Challenge } from "./challenge.ts";

export const MAX_TEXT_BYTES = 128 * 1024;

const VERSION = 1;
const HEADER_BYTES = 3;
const DEFAULT_LANGUAGE = "en";
const FLAGS = { art: 0x0f, list: 0x10, deflated: 0x20 };
// Codes outlive releases, so a picture keeps its number for good.
const ART_NUMBERS: Readonly<Record<Art, number>> = {
  gallows: 1,
  stick: 2,
  stand: 3,
  snowman: 4,
  flower: 5,
  none: 6,
};

/** Cleaned text holds no tab or line end, so those can set it apart without escapes. */
function textOf({ lang, title, entries }: Challenge): string {
  return [
    [lang === DEFAULT_LANGUAGE ? "" : lang, title],
    ...entries.map(({ text, clue, category }) => [text, clue, category]),
  ]
    .map((fields) => fields.join("\t").trimEnd())
    .join("\n");
}

export function makePayload(challenge: Challenge): Uint8Array {
  const text = strToU8(textOf(challenge));
  if (text.length > MAX_TEXT_BYTES) {
    throw new InputError("The challenge is too long for a code. Shorten its clues.");
  }
  const deflated = deflateSync(text, { level: 9 });
  const isDeflated = deflated.length < text.length;
  const flags =
    (challenge.art ? ART_NUMBERS[challenge.art] : 0) |
    (challenge.isList ? FLAGS.list : 0) |
    (isDeflated ? FLAGS.deflated : 0);
  const body = isDeflated ? deflated : text;
  return Uint8Array.from([VERSION, flags, challenge.maxMisses ?? 0, ...body]);
}

/** A slice at a time, so that a code built to unpack without end stops at the limit. */
function inflate(packed: Uint8Array): Uint8Array {
  const slice = 256;
  const text = new Uint8Array(MAX_TEXT_BYTES);
  let length = 0;
  const inflater = new Inflate((chunk) => {
    text.set(chunk, length);
    length += chunk.length;
  });
  try {
    for (let start = 0; start < packed.length; start += slice) {
      inflater.push(packed.subarray(start, start + slice), start + slice >= packed.length);
    }
  } catch {
    throw new InputError("The challenge code is damaged: it cannot be unpacked.");
  }
  return text.subarray(0, length);
}

/** The result is unchecked. */
export function parsePayload(payload: Uint8Array): Challenge {
  const [version = 0, flags = 0, misses = 0] = payload;
  if (version > VERSION) {
    throw new InputError("The challenge code is from a newer version of Hangman. Update to play.");
  }
  if (version !== VERSION)
    throw new InputError("The challenge code is damaged: it has no version.");
  const body = payload.subarray(HEADER_BYTES);
  const [[lang, title = null] = [], ...rows] = strFromU8(
    flags & FLAGS.deflated ? inflate(body) : body,
  )
    .split("\n")
    .map((line) => line.split("\t"));
  return {
    entries: rows.map(([text = "", clue = null, category = null]) => ({ text, clue, category })),
    title,
    isList: (flags & FLAGS.list) !== 0,
    lang: lang || DEFAULT_LANGUAGE,
    maxMisses: misses || null,
    art: ARTS.find((art) => ART_NUMBERS[art] === (flags & FLAGS.art)) ?? null,
  };
}
