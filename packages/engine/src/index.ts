export { alphabetFor, spell, toKeys } from "./alphabet.ts";
export { type Attempt, answerKey, type Cell } from "./board.ts";
export { type Command, parseCommand } from "./command.ts";
export { ALPHABETS, baseLanguage, lowerCase, parseLanguage, upperCase } from "./languages.ts";
export { machine } from "./machine.ts";
export { ALL_MISS_LIMITS, isMissLimit } from "./refusal.ts";
export { type Game, newGame, type Replay, replay, step, whyRefused } from "./replay.ts";
export { InputError, type Notice, notice, noticeOf, type Value } from "./notice.ts";
export { cleanText, excerpt } from "./text.ts";
export * from "./types.ts";
export { alphabetOf, type Key, patternOf, type RoundView, type View, viewOf } from "./view.ts";
export {
  characters,
  checkedEntry,
  isLetter,
  letterCount,
  MAX_WORD_LENGTH,
  shapeOf,
  type Unplayable,
  whyUnplayable,
} from "./word.ts";
