import { localDate } from "@hangman/session";
import { useEffect, useState } from "preact/hooks";

// A timer set for midnight would be late on a device that has slept.
const CHECK_MS = 1000;

const today = (): string => localDate(new Date());

/** The player's date. A page that is left open is drawn again when it changes. */
export function useToday(): string {
  const [date, setDate] = useState(today);
  useEffect(() => {
    const timer = setInterval(() => setDate(today()), CHECK_MS);
    return () => clearInterval(timer);
  }, []);
  return date;
}
