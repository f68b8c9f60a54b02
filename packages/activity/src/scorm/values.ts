import {
  cleanText,
  fingerprint,
  MATCH_LIMITS,
  type MatchEvent,
  type MatchView,
  mistakeText,
  type WordResult,
} from "@hangman/engine";
import type { Values } from "./platform.ts";

const MAX_ANSWER = 255;

/** SCORM gives "Lovelace, Ada". */
export function playerName(learner: string): string {
  const name = cleanText(learner.replace(/^([^,]*),(.*)$/s, "$2 $1"));
  return [...name].slice(0, MATCH_LIMITS.nameLength).join("").trim();
}

/** The share of all the words that has been won, out of 100. */
export function scoreOf({ results, total }: MatchView): number {
  const won = results.filter((result) => result.won).length;
  return Math.round((10_000 * won) / (total ?? 1)) / 100;
}

export function timespan(milliseconds: number): string {
  const seconds = Math.max(0, Math.round(milliseconds / 1000));
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60]
    .map((part) => String(part).padStart(2, "0"))
    .join(":");
}

const fitted = (text: string): string => text.slice(0, MAX_ANSWER).replace(/\p{Cs}$/u, "");

const triesIn = (events: readonly MatchEvent[]): string[] =>
  events.flatMap((event) =>
    "letter" in event ? event.letter : "answer" in event ? event.answer : [],
  );

/** A word's id is the same for every pupil, and holds only ASCII with no space. */
export function interaction(
  index: number,
  { word, won, mistakes }: WordResult,
  events: readonly MatchEvent[],
): Values {
  const readable = word
    .normalize("NFD")
    .replace(/[^a-z]/gi, "")
    .slice(0, 40);
  const misspelt = mistakes.map(mistakeText);
  const said = won ? [...misspelt, word] : misspelt.length > 0 ? misspelt : triesIn(events);
  const at = `interactions.${index}`;
  return {
    [`${at}.id`]: readable === word ? word : `${readable}_${fingerprint(word)}`,
    [`${at}.type`]: "fill-in",
    [`${at}.correct_responses.0.pattern`]: fitted(word),
    [`${at}.student_response`]: fitted(said.join(" ")),
    [`${at}.result`]: won ? "correct" : "wrong",
  };
}
