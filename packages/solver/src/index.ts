export { evilWord } from "./evil.ts";
export {
  answerGuess,
  type Guessing,
  guessingOutcome,
  guessingPosition,
  parsePlaces,
  startGuessing,
  undoGuess,
} from "./guessing.ts";
export { parsePosition, parsePositionLine } from "./parse.ts";
export { createSolver } from "./solver.ts";
export type { Advice, Odds, Position, Solver } from "./types.ts";
