export type { Challenge } from "./challenge.ts";
export { makeCode, makeLink, parseCode } from "./code.ts";
