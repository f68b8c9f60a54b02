import { checkCells } from "../limits.ts";
import type { Content, Row } from "../types.ts";
import { walkXml } from "./xml.ts";

/** A document's tables if it has any, with its paragraphs as titles. Otherwise it is typed text. */
export function docxContent(xml: string): Content {
  const rows: Row[] = [];
  const inTable = new Set<Row>();
  let [row, paragraphs, text, marker]: [string[], string[], string, string] = [[], [], "", ""];
  walkXml(xml, ({ name, parent, attributes, text: own }) => {
    if (name === "t") text += own;
    else if (name === "tab" && parent?.name === "r") text += "\t";
    else if (name === "br") text += "\n";
    // Word draws the numbers of a list itself, so they are not in its text.
    else if (name === "numPr") marker ||= "• ";
    else if (name === "pStyle" && /^(?:heading|tit|berschrift)/i.test(attributes["w:val"] ?? ""))
      marker = "# ";
    else if (name === "p") {
      if (parent?.name === "tc") paragraphs.push(text);
      else for (const line of text.split("\n")) checkCells(rows.push([line && marker + line]));
      [text, marker] = ["", ""];
    } else if (name === "tc") row.push(paragraphs.splice(0).join(" "));
    else if (name === "tr") {
      inTable.add(row);
      rows.push(row);
      row = [];
    }
  });
  if (inTable.size < 2 || inTable.size * 3 < rows.filter((cells) => cells[0]).length)
    return rows.map((cells) => cells.join("\t")).join("\n");
  const titled = (cells: Row): Row =>
    inTable.has(cells) || !cells[0] ? cells : [cells[0].replace(/^(?:# )?/, "# ")];
  return [{ rows: rows.map(titled) }];
}
