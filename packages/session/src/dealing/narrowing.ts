// Loaded on demand: a round of any themed word starts without these.
export { categoriesOf, lengthsOf, narrow, poolFor, wholeBank } from "@hangman/words";
