export { isHeading, type Skipped, type WordList } from "./builder.ts";
export { decodeText, MAX_LIST_BYTES } from "./bytes.ts";
export { readList } from "./read.ts";
