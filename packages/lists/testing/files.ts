// Lists as teachers' software saves them.
import { utils, write } from "@e965/xlsx";
import { zipSync } from "fflate";

export const cp1252 = (text) => Buffer.from(text, "latin1");

export function sheet(rows, bookType = "xlsx") {
  return write(utils.book_new(utils.aoa_to_sheet(rows)), { type: "buffer", bookType });
}

/** A string is a paragraph, and an array is a row of a table. */
export function document(blocks) {
  const paragraph = (text) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
  const row = (cells) => cells.map((cell) => `<w:tc>${paragraph(cell)}</w:tc>`).join("");
  const body = blocks.map((block) =>
    Array.isArray(block) ? `<w:tr>${row(block)}</w:tr>` : paragraph(block),
  );
  return zipSync({ "word/document.xml": Buffer.from(`<w:body>${body.join("")}</w:body>`) });
}
