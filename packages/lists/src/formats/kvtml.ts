import { InputError } from "@hangman/engine";
import { checkCells } from "../limits.ts";
import type { Grid, Row } from "../types.ts";
import { type Element, walkXml } from "./xml.ts";

interface Card {
  word?: string;
  comment?: string;
  translation?: string;
}

/** Notes what an element of either version says about the entry that it is in. */
function fill(card: Card, { name, parent, text, attributes }: Element): void {
  if (parent?.name === "e") {
    if (name === "o") Object.assign(card, { word: text, comment: attributes.r });
    if (name === "t") card.translation ??= text;
  } else if (parent?.name === "translation" && parent.parent?.name === "entry") {
    const { id = "0" } = parent.attributes;
    if (id === "0" && name === "text") card.word = text;
    if (id === "0" && name === "comment") card.comment = text;
    if (id === "1" && name === "text") card.translation = text;
  }
}

/** The vocabulary files of KHangMan, Kanagram and Parley. */
export function kvtmlGrid(xml: string): Grid {
  const rows: Row[] = [];
  let card: Card = {};
  let title: string | undefined;
  const root = walkXml(xml, (element) => {
    const { name, parent, text } = element;
    if (name === "title" && parent?.name === "information") title = text;
    else if (name === "e" || (name === "entry" && parent?.name === "entries")) {
      checkCells(2 * rows.push([card.word ?? "", card.comment?.trim() || card.translation || ""]));
      card = {};
    } else fill(card, element);
  });
  if (root?.name !== "kvtml") throw new InputError("list-is-other-xml");
  const fixed = { header: null, columns: ["word", "clue"], aside: {} } as const;
  return { rows, title: title || root.attributes.title, fixed };
}
