import { ARTS, type Art, InputError } from "@hangman/engine";
import type { Challenge } from "./challenge.ts";
import { pack, unpack } from "./packing.ts";

/** By version. The second adds a byte of rules and two for the seconds. */
const HEADER_BYTES = [0, 3, 6];
const DEFAULT_LANGUAGE = "en";
const FLAGS = { art: 0x0f, list: 0x10, deflated: 0x20 };
/** In the order of their bits, from the lowest. */
const RULES = ["clues", "noAdvice", "strictAccents", "givesArticles"] as const;
// Codes outlive releases, so a picture keeps its number for good.
const ART_NUMBERS: Readonly<Record<Art, number>> = {
  gallows: 1,
  stick: 2,
  stand: 3,
  snowman: 4,
  flower: 5,
  none: 6,
};

export function makePayload(challenge: Challenge): Uint8Array {
  const { lang, title, entries, art, isList, maxMisses, seconds = 0 } = challenge;
  const packed = pack([
    [lang === DEFAULT_LANGUAGE ? "" : lang, title],
    ...entries.map(({ text, clue, category }) => [text, clue, category]),
  ]);
  if (!packed) throw new InputError("challenge-too-long");
  const flags =
    (art ? ART_NUMBERS[art] : 0) |
    (isList ? FLAGS.list : 0) |
    (packed.isDeflated ? FLAGS.deflated : 0);
  const rules = RULES.reduce((bits, rule, bit) => bits | (challenge[rule] ? 1 << bit : 0), 0);
  // The lowest version that will do, so that a site which has not been updated still opens it.
  const version = rules > 0 || seconds > 0 ? 2 : 1;
  const header = [version, flags, maxMisses ?? 0, rules, seconds >> 8, seconds & 0xff];
  return Uint8Array.from([...header.slice(0, HEADER_BYTES[version]), ...packed.bytes]);
}

/** The result is unchecked. */
export function parsePayload(payload: Uint8Array): Challenge {
  const headerBytes = HEADER_BYTES[payload[0] ?? 0];
  if (headerBytes === undefined) throw new InputError("code-newer");
  if (headerBytes === 0) throw new InputError("code-unversioned");
  const [, flags = 0, misses = 0, rules = 0, high = 0, low = 0] = payload.subarray(0, headerBytes);
  const has = (flag: number): boolean => (flags & flag) !== 0;
  const text = unpack({ bytes: payload.subarray(headerBytes), isDeflated: has(FLAGS.deflated) });
  if (!text) throw new InputError("code-unpackable");
  const [[lang, title = null] = [], ...rows] = text;
  return {
    entries: rows.map(([text = "", clue = null, category = null]) => ({ text, clue, category })),
    title,
    isList: has(FLAGS.list),
    lang: lang || DEFAULT_LANGUAGE,
    maxMisses: misses || null,
    art: ARTS.find((art) => ART_NUMBERS[art] === (flags & FLAGS.art)) ?? null,
    ...Object.fromEntries(RULES.map((rule, bit) => [rule, (rules & (1 << bit)) !== 0])),
    seconds: high * 256 + low || undefined,
  };
}
