import { type History, NO_HISTORY, readHistory } from "@hangman/journal";
import type { Dealer } from "../dealing/dealer.ts";
import type { Shown } from "../flow/facts.ts";
import type { Ports } from "../ports.ts";
import type { Settings } from "../settings.ts";

/** The last word that a result or a review gave away. */
export interface Answer {
  readonly word: string;
  readonly shownAt: number;
}

/** What it takes to deal or load something to play. */
export interface Opener {
  readonly ports: Ports;
  readonly dealer: Dealer;
  readonly settings: Settings;
  /** What is shown meanwhile. */
  readonly shown: Shown;
  readonly answer: Answer | null;
}

/** For what can be played without it, as when storage is blocked. */
export function historyIfAny({ ports }: Opener): Promise<History> {
  return readHistory(ports.journal).catch(() => NO_HISTORY);
}
