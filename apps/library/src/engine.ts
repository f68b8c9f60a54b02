// `hangman/engine`. Every name here is a promise to other people's programs.
export {
  type Alphabet,
  alphabetFor,
  type Game,
  type GameEvent,
  type GameView as View,
  machine,
  type Notice,
  newGame,
  patternOf,
  type Replay,
  type RoundEvent,
  type RoundView,
  replay,
  step,
  viewOf,
  whyRefused,
} from "@hangman/engine";
