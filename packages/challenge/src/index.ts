export { type Challenge, MAX_CHALLENGE_ENTRIES } from "./challenge.ts";
export { makeCode, makeLink, parseCode } from "./code.ts";
