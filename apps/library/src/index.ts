// `hangman`. Every name here is a promise to other people's programs.
export { type Entry, type Notice, noticeOf, type RoundView } from "@hangman/engine";
export { type Journal, type JournalRecord, memoryJournal } from "@hangman/journal";
export { readList, type WordList } from "@hangman/lists";
export {
  type Command,
  perform,
  positionOf,
  type Session,
  type Settings,
  type View,
} from "@hangman/session";
export { type Advice, createSolver, type Position, type Solver } from "@hangman/solver";
export { BANK_LANGUAGES } from "@hangman/words";
export { loadSolver, loadWords } from "./banks.ts";
export { loadMessages } from "./messages.ts";
export { createSession, type SessionOptions } from "./session.ts";
