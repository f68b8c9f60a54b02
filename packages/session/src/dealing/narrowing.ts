// Loaded on demand: a round of any themed word starts without these.
export { narrow, poolFor, wholeBank } from "@hangman/words";
