export { type Chart, replayChart } from "./chart.ts";
export { cleanClue, clueParts, emojiIn } from "./clue.ts";
export { GuessingEvent } from "./guessing/events.ts";
export { parsePlaces, parseShape } from "./guessing/input.ts";
export { type Guessing, guessingChart, guessingMachine } from "./guessing/machine.ts";
export { type GuessingView, guessingViewOf } from "./guessing/view.ts";
export { type Alphabet, alphabetFor, spell, toKeys } from "./letters/alphabet.ts";
export { rivalsAmong, secretOf, wholeText } from "./letters/articles.ts";
export { blankWord } from "./letters/blank.ts";
export { baseLanguage, lowerCase, parseLanguage, upperCase } from "./letters/languages.ts";
export { suggestLanguage } from "./letters/suggest.ts";
export { LANGUAGES } from "./letters/table.ts";
export { voiceFor } from "./letters/voices.ts";
export * from "./match/events.ts";
export { type Match, matchChart, matchMachine } from "./match/machine.ts";
export type { WordResult } from "./match/progress.ts";
export { refusePlayers } from "./match/refusal.ts";
export { type PlayerReport, type Report, reportOf } from "./match/report.ts";
export { type MatchView, matchViewOf, type Standing } from "./match/view.ts";
export type { MessageId } from "./message-id.ts";
export { InputError, type Notice, notice, noticeOf, type Value } from "./notice.ts";
export { arrivalEvent, seatWith, tidyName } from "./room/arrival.ts";
export { nextDue } from "./room/clock.ts";
export {
  HOST,
  MAX_ROOM_PLAYERS,
  ROOM_MODES,
  RoomEvent,
  type RoomMode,
  type RoomRules,
} from "./room/events.ts";
export { HostCommand, Hosting, hostsEvent } from "./room/hosting.ts";
export { keptReportChart, RoomReported } from "./room/kept-report.ts";
export { type Room, roomChart, roomMachine, stageOf } from "./room/machine.ts";
export { stepVersion1 } from "./room/version-1.ts";
export {
  type Asking,
  type PlayerProgress,
  progressAt,
  roundAt,
  type SeatView,
  seatViewOf,
} from "./room/view.ts";
export { type Attempt, answerKey, type Cell } from "./round/board.ts";
export { isWordOnShow } from "./round/cues.ts";
export * from "./round/events.ts";
export { parseWish } from "./round/input.ts";
export { machine } from "./round/machine.ts";
export {
  type CountedMistake,
  countedMistakes,
  isMissed,
  type Mistake,
  mistakesIn,
  mistakeText,
} from "./round/mistakes.ts";
export { refuseAdvice } from "./round/refusal.ts";
export {
  type Game,
  newGame,
  type Replay,
  replay,
  roundChart,
  step,
  whyRefused,
} from "./round/replay.ts";
export { type Speech, speechOf } from "./round/speech.ts";
export {
  alphabetOf,
  type GameView,
  type Key,
  keyFor,
  patternOf,
  type RoundView,
  roundOf,
  type Screen,
  viewOf,
} from "./round/view.ts";
export type { Place, Rule, RuleValue } from "./rules/kinds.ts";
export * from "./rules/presets.ts";
export * from "./rules/rules.ts";
export { ARTS, type Art, isGallows, RULES } from "./rules/table.ts";
export { type Infer, Language, type Limits, Text, wholeNumber } from "./schema.ts";
export { cleanText, excerpt, fingerprint } from "./text.ts";
export {
  characters,
  checkedEntry,
  type Entry,
  isLetter,
  letterCount,
  MAX_WORD_LENGTH,
  shapeOf,
  type Unplayable,
  whyUnplayable,
  wordsShaped,
} from "./word.ts";
