// Unicode classes take a millisecond each to build, so plain text never reaches one.
const TIDY_ASCII = /^[!-~]+(?: [!-~]+)*$/;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colour code starts with ESC.
const COLOUR_CODE = /\x1b\[[\d;]*m/g;

export function isAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}

/** Composes accents, drops colour codes and invisible and control characters, and tidies white space. */
export function cleanText(text: string): string {
  if (TIDY_ASCII.test(text)) return text;
  return text
    .replace(/[\t-\r\u0085]/g, " ")
    .replace(COLOUR_CODE, "")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu, (sign, at, all) =>
      // Between two Persian letters, a non-joiner is part of the spelling.
      /^[\u0620-\u06D3]\u200C[\u0620-\u06D3]$/.test(all.slice(at - 1, at + 2)) ? sign : "",
    )
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/** A short copy of unchecked input that is safe to show: control characters become visible. */
export function excerpt(text: string, limit = 40): string {
  if (text.length <= limit && TIDY_ASCII.test(text)) return text;
  const unprintable = /(?!\u200C)[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
  const characters = [...text.slice(0, limit * 2 + 1)];
  const kept = characters.slice(0, limit).join("").replace(unprintable, "\uFFFD");
  return characters.length > limit ? `${kept}…` : kept;
}

/** A short key that tells one text from another, and is no secret: two 32-bit FNV-1a hashes. */
export function fingerprint(text: string): string {
  const hash = (start: number): string => {
    let state = start;
    for (let at = 0; at < text.length; at += 1) {
      state = Math.imul(state ^ text.charCodeAt(at), 0x01000193);
    }
    return (state >>> 0).toString(36);
  };
  return hash(0x811c9dc5) + hash(text.length);
}
