import { cleanText, isAscii } from "./text.ts";

/** A clue as it is drawn. Either part may be empty. */
export interface ClueParts {
  readonly picture: string;
  readonly text: string;
}

// Written out, as `\p{RGI_Emoji}` is a syntax error before Safari 17.
const PICTOGRAPH = String.raw`(?![©®™])\p{Extended_Pictographic}[\uFE0F\p{Emoji_Modifier}]?`;
const FLAG = String.raw`\p{Regional_Indicator}{2}|🏴[\u{E0061}-\u{E007A}]{5}\u{E007F}`;
const EMOJI = String.raw`${FLAG}|[#*\d]\uFE0F?\u20E3|${PICTOGRAPH}(?:\u200D${PICTOGRAPH})*`;
/** More than these are a text, such as a riddle, and would not fit. */
const MAX_PICTURES = 3;

export function emojiIn(text: string): string[] {
  return text.match(new RegExp(EMOJI, "gu")) ?? [];
}

/** As `cleanText`, but an emoji keeps the invisible signs that make 👩‍🏫 one picture. */
export function cleanClue(clue: string): string {
  if (isAscii(clue)) return cleanText(clue);
  const pictures = emojiIn(clue);
  return cleanText(clue.replace(new RegExp(EMOJI, "gu"), "🖼")).replace(
    /🖼/gu,
    () => pictures.shift() ?? "",
  );
}

/** The emoji that a clue starts with are its picture: `🐱`, or `🐱 It purrs`. */
export function clueParts(clue: string): ClueParts {
  if (isAscii(clue)) return { picture: "", text: clue };
  const start = new RegExp(`^(?:(?:${EMOJI}) ?){1,${MAX_PICTURES}}(?=$|(?<= )(?!${EMOJI}))`, "u");
  const picture = start.exec(clue)?.[0] ?? "";
  return { picture: picture.trim(), text: clue.slice(picture.length) };
}
