import { decodeText } from "../formats/decode.ts";
import { SAMPLE_CHARACTERS } from "../limits.ts";
import { ENCODINGS, type Suspicion } from "../types.ts";
import { TWO_SCRIPTS } from "./oddities.ts";

/** A sign or a capital inside a word, or a run of accents. */
const UNSPELLABLE =
  /\p{L}[^\p{L}\p{M}\s!-~’‘´–—·…\xAD]\p{L}|\p{Ll}(?![A-Z])\p{Lu}|[à-ÿ]{5}|[À-Þ]{5}/u;
/** The letters of a Mac and of Central Europe, as a Western Windows shows them. */
const FOREIGN =
  /[Ÿ‹›]|\p{L}[§³¹¿]|[³¹¯¾€£]\p{Ll}|œ(?![uil])|[a-z]æ(?!\p{L})|[a-z][–—][a-z]{1,2}\b/u;
/** Not even a name from abroad has these. */
const NEVER = RegExp(`[ˆ˜‡‰\\x80-\\x9F\\uFFFD]|\\p{L}[ŠŽŸ]\\p{Ll}|${TWO_SCRIPTS.source}`, "u");

/** The words that the encoding decides, and those of them that it garbles. */
async function wordsIn(bytes: Uint8Array, encoding: string): Promise<[string[], string[]]> {
  const text = await decodeText(bytes.subarray(0, SAMPLE_CHARACTERS), { encoding });
  const words = text.split(/[\s,;]/).filter((word) => /[^ -~]/.test(word));
  const signs = [NEVER, UNSPELLABLE, FOREIGN];
  if (encoding === "windows-1252") signs.push(/Ž|\p{L}[Šš]/u);
  return [words, words.filter((word) => signs.some((sign) => sign.test(word)))];
}

/** A guessed code page that garbles a word is doubted. It gives way to one that is plainly better. */
export async function judgeEncoding(
  bytes: Uint8Array,
  guessed: string,
): Promise<{ encoding: string; suspicions?: Suspicion[] }> {
  const [words, garbled] = await wordsIn(bytes, guessed);
  if (!garbled[0]) return { encoding: guessed };
  const others = await Promise.all(
    ENCODINGS.filter((encoding) => encoding !== guessed).map(async (encoding) => {
      const [[example = ""], { length }] = await wordsIn(bytes, encoding);
      return { encoding, example, faults: length };
    }),
  );
  const fewest = Math.min(...others.map(({ faults }) => faults));
  const best = others.filter(({ faults }) => faults === fewest);
  const isSure = garbled.length > 1 || NEVER.test(garbled[0]);
  const isBeaten = isSure && garbled.length > Math.max(fewest * 4, words.length / 4);
  const own = { encoding: guessed, example: garbled[0] };
  const [{ encoding, example } = own, ...rest] = isBeaten ? [...best, own] : [own, ...best];
  const ways = rest.map(({ encoding }) => ({ encoding }));
  return { encoding, suspicions: [["doubt-encoding", example, { encoding }, ...ways]] };
}
