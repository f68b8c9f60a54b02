export { type Challenge, keyOf } from "./challenge.ts";
export { type ClassReport, classReport, MAX_RESULTS_BYTES } from "./class-report.ts";
export { makeCode, parseCode } from "./code.ts";
export { type Found, findResults } from "./find-results.ts";
export { makeLink } from "./link.ts";
export { holdsResult, makeResultCode, type Result } from "./result.ts";
