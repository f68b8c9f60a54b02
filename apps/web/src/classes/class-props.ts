import type { Class, ClassEvent, Register } from "@hangman/classroom";

/** What each part of the class page is given. */
export interface ClassProps {
  readonly group: Class;
  readonly register: Register;
  /** Records the events and draws the page again. If that fails, the page says why. */
  readonly change: (...events: ClassEvent[]) => Promise<void>;
}
