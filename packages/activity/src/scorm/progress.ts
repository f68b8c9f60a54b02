import {
  fingerprint,
  isWordOnShow,
  type MatchEvent,
  type MatchStarted,
  type Setup,
  type WordResult,
} from "@hangman/engine";
import { base64 } from "@scure/base";
import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate/browser";

/** The characters that SCORM 1.2 promises to keep in `cmi.suspend_data`. */
export const MAX_PROGRESS = 4_096;
const VERSION = 1;
const WORDS_GIVEN_UP_AT_ONCE = 10;
/** The first character that JSON writes as it is. */
const FIRST_SIGN = "#".charCodeAt(0);

/** Whether each of the first words was won, the distinct events after those, and a sign for each in turn. */
type Stored = [outcomes: number[], kinds: MatchEvent[], signs: string];

/** The deck is dealt again from the file. A teacher may have replaced that, and the moves with it. */
const headOf = ({ challenge, deck }: MatchStarted): string =>
  `${VERSION}.${fingerprint([challenge, ...deck.map(({ word }) => word)].join("\n"))}.`;

/** The events before the first word, and then those of each word. */
export function byWord(events: readonly MatchEvent[]): MatchEvent[][] {
  const words: MatchEvent[][] = [[]];
  for (const event of events) {
    if (event.type === "word.started") words.push([]);
    words.at(-1)?.push(event);
  }
  return words;
}

function packed(outcomes: number[], events: readonly MatchEvent[]): string {
  const inPlay = events.findLast(({ type }) => type === "word.started");
  // Only the last word's clock can still be running.
  const texts = events.map((event) =>
    JSON.stringify(event.type === "word.started" && event !== inPlay ? { ...event, at: 0 } : event),
  );
  const kinds = [...new Set(texts)];
  const signs = texts.map((text) => String.fromCharCode(FIRST_SIGN + kinds.indexOf(text))).join("");
  const stored: Stored = [outcomes, kinds.map((text) => JSON.parse(text)), signs];
  return base64.encode(deflateSync(strToU8(JSON.stringify(stored)), { level: 9 }));
}

/** Every event after the start. Where that is too long, the oldest words keep only their outcomes. */
export function writeProgress(
  started: MatchStarted,
  events: readonly MatchEvent[],
  results: readonly WordResult[],
): string {
  const outcomes = results.map(({ won }) => Number(won));
  const [, ...words] = byWord(events);
  const text = (count: number, rest: readonly MatchEvent[]): string =>
    headOf(started) + packed(outcomes.slice(0, count), rest);
  for (
    let step = 0;
    step < results.length + WORDS_GIVEN_UP_AT_ONCE;
    step += WORDS_GIVEN_UP_AT_ONCE
  ) {
    const count = Math.min(step, results.length);
    const progress = text(count, count === 0 ? events : words.slice(count).flat());
    if (progress.length <= MAX_PROGRESS) return progress;
  }
  return text(results.length, []);
}

function shortestWay(setup: Setup, won: number): MatchEvent[] {
  const begun: MatchEvent = { type: "word.started", at: 0 };
  if (!won) return [begun, { type: "round.conceded" }];
  const answer: MatchEvent = { type: "answer.tried", answer: setup.word };
  const isOnShow = isWordOnShow({ setup, word: setup.word, moves: [] });
  return isOnShow ? [begun, { type: "word.covered" }, answer] : [begun, answer];
}

/** The events after the start, unchecked. There are none if the text is of another deck, or damaged. */
export function readProgress(started: MatchStarted, progress: string): MatchEvent[] {
  const head = headOf(started);
  if (!progress.startsWith(head)) return [];
  try {
    const json = strFromU8(inflateSync(base64.decode(progress.slice(head.length))));
    const [outcomes, kinds, signs]: Stored = JSON.parse(json);
    const settled = outcomes.flatMap((won, position) =>
      shortestWay(started.deck[position] as Setup, won),
    );
    const played = [...signs].map((sign) => kinds[sign.charCodeAt(0) - FIRST_SIGN] as MatchEvent);
    return [...settled, ...played];
  } catch {
    return [];
  }
}
