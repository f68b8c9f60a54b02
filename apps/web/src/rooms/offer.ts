/** `hangman serve` marks its page, so no request is needed to find out. */
export const offersRooms = (): boolean =>
  document.querySelector('meta[name="hangman-rooms"]') !== null;
