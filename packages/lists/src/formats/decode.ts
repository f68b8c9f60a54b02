import { baseLanguage, excerpt, InputError } from "@hangman/engine";
import type { Choices } from "../types.ts";

const CODE_PAGES = {
  cp1250: "bs cs hr hu pl ro sk sl sq sr",
  cp1253: "el",
  cp1254: "az tr",
  cp1257: "et lt lv",
};
// A short list says too little to tell all code pages apart, so its language names the likely one.
const ANY_LANGUAGE = ["ascii", "utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1251"];

export async function decodeText(bytes: Uint8Array, choices: Choices = {}): Promise<string> {
  const { legacyHookDecode, normalizeEncoding } = await import("@exodus/bytes/encoding-lite.js");
  const name = choices.encoding ?? (await detect(bytes, baseLanguage(choices.lang ?? "en")));
  try {
    return legacyHookDecode(bytes, normalizeEncoding(name.replace(/16-/, "16")) ?? name);
  } catch {
    throw new InputError("list-unknown-encoding", { name: excerpt(name) });
  }
}

async function detect(bytes: Uint8Array, language: string): Promise<string> {
  const { chardet } = await import("jschardet");
  const own = Object.entries(CODE_PAGES).find(([, tags]) => tags.split(" ").includes(language));
  const codePage = own?.[0] ?? "cp1252";
  const options = {
    includeEncodings: [...ANY_LANGUAGE, codePage],
    noMatchEncoding: codePage,
    compatNames: false,
    // By default it stops at 200 kB, and the only accent may be in the last line.
    maxBytes: bytes.length + 1,
  };
  // It takes "BMW" for the start of a bitmap and names nothing. No option of its own stops that.
  return chardet.detect(bytes, options).encoding ?? "utf-8";
}
