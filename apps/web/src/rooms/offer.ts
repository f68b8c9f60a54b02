/** `hangman serve` marks its page, so no request is needed to find out. */
export const offersRooms = (page = document): boolean =>
  page.querySelector('meta[name="hangman-rooms"]') !== null;
