export { isLoss, isPart } from "./entries/entries.ts";
export { listCsv, listRows } from "./formats/csv.ts";
export { decodeText } from "./formats/decode.ts";
export { readCells } from "./formats/open.ts";
export { MAX_LIST_BYTES } from "./limits.ts";
export { checkUsable, previewList, readList } from "./read.ts";
export * from "./types.ts";
