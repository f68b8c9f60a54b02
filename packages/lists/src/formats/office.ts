import { InputError } from "@hangman/engine";
import { strFromU8, strToU8, zipSync } from "fflate/browser";
import { checkCells } from "../limits.ts";
import type { Content } from "../types.ts";
import { docxContent } from "./docx.ts";
import { walkXml } from "./xml.ts";
import { unzipXml } from "./zip.ts";

/**
 * The hidden rows of each sheet of an ods file, which the library does not tell. It also counts the
 * cells: one element may stand for any number of them, and the library makes them all.
 */
function surveyOds(xml: string): number[][] {
  const hidden: number[][] = [[]];
  let [inRow, total, place] = [0, 0, 0];
  walkXml(xml, ({ name, attributes, parent }) => {
    const times = (of: typeof attributes | undefined, what: string): number =>
      Number(Object.entries(of ?? {}).find(([key]) => key.endsWith(`${what}-repeated`))?.[1]) || 1;
    const hasValue = Object.keys(attributes).some((key) => key.endsWith("value-type"));
    if (name === "p" || hasValue)
      inRow += Math.abs(times(hasValue ? attributes : parent?.attributes, "columns"));
    if (name === "table") [place, hidden[hidden.length]] = [0, []];
    if (name !== "table-row") return;
    const height = Math.abs(times(attributes, "rows"));
    total += inRow * height;
    checkCells(total);
    if (inRow > 0 && /collapse|filter/.test(attributes["table:visibility"] ?? ""))
      for (let down = 0; down < height; down += 1) hidden.at(-1)?.push(place + down);
    [inRow, place] = [0, place + height];
  });
  return hidden;
}

async function open(bytes: Uint8Array): Promise<Content> {
  const parts = bytes[0] === 0x50 ? unzipXml(bytes) : null;
  const [document, ods] = [parts?.["word/document.xml"], parts?.["content.xml"]];
  if (document) return docxContent(strFromU8(document));
  const { sheetsOf } = await import("./workbook.ts");
  if (!parts) return sheetsOf(bytes);
  if (!parts["xl/workbook.xml"] && !(ods && strFromU8(ods).includes(":spreadsheet")))
    throw new InputError("list-is-other-archive");
  const hidden = ods && surveyOds(strFromU8(ods));
  // The library makes a cell for every place that a link covers, which can be a whole sheet.
  for (const [path, part] of Object.entries(parts))
    if (path.includes("sheets/"))
      parts[path] = strToU8(
        strFromU8(part, true).replace(/(?<=[<:])hyperlink(?=\s)/g, "link"),
        true,
      );
  // It is given only what was counted above, as it would unpack anything.
  return sheetsOf(zipSync(parts, { level: 0 }), hidden);
}

/** A spreadsheet or a Word document, in a zip or in Microsoft's older container. */
export async function officeContent(bytes: Uint8Array): Promise<Content> {
  try {
    return await open(bytes);
  } catch (error) {
    if (error instanceof InputError) throw error;
    throw new InputError(bytes[0] === 0x50 ? "list-zip-damaged" : "list-is-old-office");
  }
}
