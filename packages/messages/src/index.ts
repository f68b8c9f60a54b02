export * from "./match.ts";
export * from "./report.ts";
export * from "./round.ts";
export { say, useCatalogue } from "./say.ts";
export * from "./transfer.ts";
