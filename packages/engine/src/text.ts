// Unicode classes take a millisecond each to build, so plain text never reaches one.
const TIDY_ASCII = /^[!-~]+(?: [!-~]+)*$/;

/** Composes accents, drops invisible and control characters, and tidies white space. */
export function cleanText(text: string): string {
  if (TIDY_ASCII.test(text)) return text;
  return text
    .replace(/[\t-\r\u0085]/g, " ")
    .replace(/[\p{Cc}\p{Cf}\p{Cs}\p{Default_Ignorable_Code_Point}]/gu, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}

/** A short copy of unchecked input that is safe to show: control characters become visible. */
export function excerpt(text: string, limit = 40): string {
  if (text.length <= limit && TIDY_ASCII.test(text)) return text;
  const unprintable = /[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
  const characters = [...text.slice(0, limit * 2 + 1)];
  const kept = characters.slice(0, limit).join("").replace(unprintable, "\uFFFD");
  return characters.length > limit ? `${kept}…` : kept;
}
