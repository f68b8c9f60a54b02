export { evilWord } from "./evil.ts";
export { plainPattern } from "./notation.ts";
export { parsePosition, parsePositionLine } from "./parse.ts";
export { createSolver } from "./solver.ts";
export type { Advice, Odds, Position, Solver } from "./types.ts";
