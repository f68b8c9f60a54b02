export { isHeading } from "./entries/entries.ts";
export { listCsv } from "./formats/csv.ts";
export { decodeText } from "./formats/decode.ts";
export { readCells, type Source } from "./formats/open.ts";
export { MAX_LIST_BYTES } from "./limits.ts";
export { checkUsable, type Preview, previewList, readList } from "./read.ts";
export * from "./types.ts";
