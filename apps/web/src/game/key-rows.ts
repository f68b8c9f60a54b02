import { baseLanguage, type Key } from "@hangman/engine";

const QWERTY = "qwertyuiop asdfghjkl zxcvbnm";

/** The rows of a keyboard from left to right, and the languages that are typed on it. */
const LAYOUTS: Readonly<Record<string, string>> = {
  "cs de hr hu sk sl": "qwertzuiopü asdfghjklöä yxcvbnmß",
  fr: "azertyuiop qsdfghjklm wxcvbn",
  "es gl": "qwertyuiop asdfghjklñ zxcvbnm",
  "fi sv": "qwertyuiopå asdfghjklöä zxcvbnm",
  da: "qwertyuiopå asdfghjklæø zxcvbnm",
  "nb nn no": "qwertyuiopå asdfghjkløæ zxcvbnm",
  tr: "qwertyuıopğü asdfghjklşi zxcvbnmöç",
  ru: "йцукенгшщзхъ фывапролджэ ячсмитьбюё",
  uk: "йцукенгшщзхї фівапролджє ячсмитьбюґ",
  el: "ερτυθιοπ ασδφγηξκλ ζχψωβνμ",
  he: "קראטופ שדגכעיחל זסבהנמצת",
  ar: "ضصثقفغعهخحجد شسيبلاتنمكط ذئءؤرىةوزظ",
  fa: "ضصثقفغعهخحجچ شسیبلاتنمکگ ظطزژرذدپو",
};

/** Keys that the usual keyboard lacks get a last row. Null where it has none of them. */
export function usualRows(keys: readonly Key[], lang: string): Key[][] | null {
  const [, layout = QWERTY] =
    Object.entries(LAYOUTS).find(([tags]) => tags.split(" ").includes(baseLanguage(lang))) ?? [];
  const others = keys.filter(({ letter }) => !layout.includes(letter));
  if (others.length === keys.length) return null;
  const rows = layout
    .split(" ")
    .map((row) => [...row].flatMap((own) => keys.filter(({ letter }) => letter === own)));
  return [...rows, others].filter((row) => row.length > 0);
}
