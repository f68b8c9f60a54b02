export { BANK_LANGUAGES, poolFor, solverWords, wholeBank } from "./banks.ts";
export { autoMisses, type Choice, parseLength } from "./choice.ts";
export { dailyEntry, isDate } from "./daily.ts";
export { drawAhead, drawThemed } from "./draw.ts";
export type { LoadBank } from "./files.ts";
export { LEVELS, type Level } from "./levels.ts";
export { categoriesOf, lengthsOf, narrow, span, spans } from "./narrow.ts";
export { pickEntry } from "./pick.ts";
export { seededRandom } from "./random.ts";
