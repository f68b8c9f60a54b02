import { baseLanguage, excerpt, InputError } from "@hangman/engine";
import type { Choices } from "../types.ts";

const CODE_PAGES = {
  cp1250: "bs cs hr hu pl ro sk sl sq sr",
  cp1253: "el",
  cp1254: "az tr",
  cp1257: "et lt lv",
};
// A short list says too little to tell all code pages apart, so its language names the likely one.
const ANY_LANGUAGE = ["ascii", "utf-8", "utf-16-le", "utf-16-be", "cp1251"];

export async function decodeText(bytes: Uint8Array, choices: Choices = {}): Promise<string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding-lite.js");
  const name = choices.encoding ?? (await detectEncoding(bytes, choices.lang));
  try {
    return legacyHookDecode(bytes, name);
  } catch {
    throw new InputError("list-unknown-encoding", { name: excerpt(name ?? "") });
  }
}

/** Nothing for bytes that do not look like text. A byte order mark is left to the decoder. */
export async function detectEncoding(bytes: Uint8Array, lang = "en"): Promise<string | undefined> {
  const { chardet } = await import("jschardet");
  const own = Object.entries(CODE_PAGES).find(([, tags]) => tags.includes(baseLanguage(lang)));
  const codePage = own?.[0] ?? "cp1252";
  // Behind two empty lines, "BMW" is not taken for the start of a bitmap.
  const text = new Uint8Array(bytes.length + 2).fill(10, 0, 2);
  text.set(bytes, 2);
  const { encoding } = chardet.detect(text, {
    includeEncodings: [...ANY_LANGUAGE, codePage],
    noMatchEncoding: codePage,
    compatNames: false,
    // By default it stops at 200 kB, and the only accent may be in the last line.
    maxBytes: text.length + 1,
  });
  return encoding?.replace("16-", "16").replace("cp", "windows-");
}
