import type { PackedTexts } from "@hangman/activity";

/** Set by the page, before it runs this script. */
declare const PACKED: PackedTexts;

export function packedText(name: string): string {
  const text = PACKED[name];
  if (text === undefined) throw new Error(`${name} is not in this file.`);
  return text;
}

export async function fetchText(folder: string, name: string): Promise<string> {
  return packedText(`${folder}/${name}`);
}
