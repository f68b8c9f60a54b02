// `hangman/engine`. Every name here is a promise to other people's programs.
export {
  type Alphabet,
  alphabetFor,
  type Game,
  type GameEvent,
  machine,
  type Notice,
  newGame,
  patternOf,
  type Replay,
  type RoundEvent,
  type RoundView,
  replay,
  step,
  type View,
  viewOf,
  whyRefused,
} from "@hangman/engine";
