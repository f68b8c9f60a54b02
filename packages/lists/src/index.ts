export { listCsv } from "./csv.ts";
export { decodeText } from "./decode.ts";
export { isHeading } from "./entries.ts";
export type { Source } from "./grid.ts";
export { MAX_LIST_BYTES } from "./limits.ts";
export { checkUsable, type Preview, previewList, readList } from "./read.ts";
export * from "./types.ts";
