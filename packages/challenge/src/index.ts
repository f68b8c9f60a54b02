export type { Challenge } from "./challenge.ts";
export { type ClassReport, classReport, MAX_RESULTS_BYTES } from "./class-report.ts";
export { makeCode, makeLink, parseCode } from "./code.ts";
export { holdsResult, makeResultCode } from "./result.ts";
