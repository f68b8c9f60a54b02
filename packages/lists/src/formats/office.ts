import { InputError } from "@hangman/engine";
import { strFromU8, strToU8, zipSync } from "fflate/browser";
import { checkCells } from "../limits.ts";
import type { Content } from "../types.ts";
import { docxContent } from "./docx.ts";
import { walkXml } from "./xml.ts";
import { unzipXml } from "./zip.ts";

/** One element of an ods file may stand for any number of cells, and the library makes them all. */
function checkRepeats(xml: string): void {
  let [inRow, total] = [0, 0];
  walkXml(xml, ({ name, attributes, parent }) => {
    const times = (of: typeof attributes | undefined, what: string): number =>
      Number(Object.entries(of ?? {}).find(([key]) => key.endsWith(`${what}-repeated`))?.[1]) || 1;
    const hasValue = Object.keys(attributes).some((key) => key.endsWith("value-type"));
    if (name === "p" || hasValue)
      inRow += Math.abs(times(hasValue ? attributes : parent?.attributes, "columns"));
    if (name !== "table-row") return;
    total += inRow * Math.abs(times(attributes, "rows"));
    inRow = 0;
    checkCells(total);
  });
}

async function open(bytes: Uint8Array): Promise<Content> {
  const parts = bytes[0] === 0x50 ? unzipXml(bytes) : null;
  const [document, ods] = [parts?.["word/document.xml"], parts?.["content.xml"]];
  if (document) return docxContent(strFromU8(document));
  const { sheetsOf } = await import("./workbook.ts");
  if (!parts) return sheetsOf(bytes);
  if (!parts["xl/workbook.xml"] && !(ods && strFromU8(ods).includes(":spreadsheet")))
    throw new InputError("list-is-other-archive");
  if (ods) checkRepeats(strFromU8(ods));
  // The library makes a cell for every place that a link covers, which can be a whole sheet.
  for (const [path, part] of Object.entries(parts))
    if (path.includes("sheets/"))
      parts[path] = strToU8(
        strFromU8(part, true).replace(/(?<=[<:])hyperlink(?=\s)/g, "link"),
        true,
      );
  // It is given only what was counted above, as it would unpack anything.
  return sheetsOf(zipSync(parts, { level: 0 }));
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
