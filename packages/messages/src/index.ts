export { cueText } from "./cues.ts";
export * from "./languages.ts";
export * from "./match.ts";
export * from "./report.ts";
export * from "./room.ts";
export * from "./round.ts";
export { say, uiLanguage, useCatalogue } from "./say.ts";
export { fittingWords } from "./solve.ts";
export * from "./transfer.ts";
