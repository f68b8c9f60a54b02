/** In `localStorage`. Each is there only while it holds something. */
export const UNSENT = "hangman-unsent";
export const HANDED_IN = "hangman-handed-in";
