export type { Skipped, WordList } from "./builder.ts";
export { decode as decodeText, MAX_LIST_BYTES } from "./bytes.ts";
export { readList } from "./read.ts";
