export { type Challenge, keyOf } from "./challenge.ts";
export { makeCode, parseCode } from "./code.ts";
export { type Found, findResults } from "./find-results.ts";
export { type Destination, destinationOf, handInAddress } from "./hand-in.ts";
export { makeLink } from "./link.ts";
export { makeResultCode, type Result } from "./result.ts";
