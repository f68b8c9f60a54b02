import { checkedRules, InputError, type Rules } from "@hangman/engine";
import type { Challenge } from "./challenge.ts";
import { readFields, writeFields } from "./fields.ts";
import { pack, unpack } from "./packing.ts";

const VERSION = 3;
/** By version. */
const HEADER_BYTES = [0, 3, 6, 2];
const DEFAULT_LANGUAGE = "en";
const FLAGS = { list: 0x10, deflated: 0x20 };

export function makePayload(challenge: Challenge): Uint8Array {
  const { lang, title, entries, isList, rules, assignment, handIn } = challenge;
  const fields = writeFields({ ...rules, assignment, handIn });
  const packed = pack([
    [lang === DEFAULT_LANGUAGE ? "" : lang, title, ...fields],
    ...entries.map(({ text, clue, category }) => [text, clue, category]),
  ]);
  if (!packed) throw new InputError("challenge-too-long");
  const flags = (isList ? FLAGS.list : 0) | (packed.isDeflated ? FLAGS.deflated : 0);
  return Uint8Array.from([VERSION, flags, ...packed.bytes]);
}

/** Versions 1 and 2 have a place in their header for each rule of their day. */
function rulesInHeader([, flags = 0, misses, bits = 0, high = 0, low = 0]: Uint8Array): Rules {
  const pictures = ["gallows", "stick", "stand", "snowman", "flower", "none"] as const;
  const switches = ["clues", "noAdvice", "strictAccents", "givesArticles"];
  return {
    misses: misses || undefined,
    picture: pictures[(flags & 0x0f) - 1],
    seconds: high * 256 + low || undefined,
    ...Object.fromEntries(switches.map((rule, bit) => [rule, (bits & (1 << bit)) !== 0])),
  };
}

/** Throws an InputError for a rule that is not known. The rest of the result is unchecked. */
export function parsePayload(payload: Uint8Array): Challenge {
  const [version = 0, flags = 0] = payload;
  const headerBytes = HEADER_BYTES[version];
  if (headerBytes === undefined) throw new InputError("code-newer");
  if (headerBytes === 0) throw new InputError("code-unversioned");
  const has = (flag: number): boolean => (flags & flag) !== 0;
  const text = unpack({ bytes: payload.subarray(headerBytes), isDeflated: has(FLAGS.deflated) });
  if (!text) throw new InputError("code-unpackable");
  const [[lang, title = null, ...fields] = [], ...rows] = text;
  const { assignment, handIn, ...rules } = readFields(fields);
  return {
    entries: rows.map(([text = "", clue = null, category = null]) => ({ text, clue, category })),
    title,
    isList: has(FLAGS.list),
    lang: lang || DEFAULT_LANGUAGE,
    rules:
      version < VERSION
        ? rulesInHeader(payload.subarray(0, headerBytes))
        : checkedRules(rules, "challenge"),
    assignment: assignment?.toString(),
    handIn: handIn?.toString(),
  };
}
