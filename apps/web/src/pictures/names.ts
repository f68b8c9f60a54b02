import type { Art } from "@hangman/engine";
import { currentSettings } from "../platform/settings.ts";

export const PICTURES = ["gallows", "snowman", "flower", "none"] as const;
export type PictureName = (typeof PICTURES)[number];

/** A round may bring its own picture. The terminal's other kinds of gallows are all ours here. */
export function pictureFor(art: Art | null): PictureName {
  const wanted = art ?? currentSettings().picture;
  return PICTURES.find((picture) => picture === wanted) ?? "gallows";
}
