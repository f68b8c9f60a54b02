import { makeResultCode } from "@hangman/challenge";
import { alphabetFor, type MatchEvent, matchChart, replayChart, secretOf } from "@hangman/engine";

export interface Homework {
  readonly words?: readonly string[];
  readonly title?: string;
  readonly assignment?: string;
  readonly misses?: number;
  readonly spell?: boolean;
}

export interface Playing extends Homework {
  readonly attempt?: string;
  /** The words that are given up. */
  readonly loses?: readonly string[];
  /** A wrong answer that is tried first, by word. */
  readonly tries?: Readonly<Record<string, string>>;
  readonly stopsAfter?: number;
  /** Each name that was typed after the first. */
  readonly renames?: readonly string[];
  readonly at?: string;
}

/** The code that a pupil hands in. */
export function resultCode(name: string, playing: Playing = {}): string {
  const { words = ["cat", "dog"], loses = [], tries = {}, renames = [], stopsAfter } = playing;
  const { title, assignment, misses = 6, spell, attempt = name, at = "2027-01-10" } = playing;
  const rules = { maxMisses: misses, alphabet: alphabetFor("en", words), spell };
  const deck = words.map((word) => ({
    ...secretOf(word, "en"),
    mode: "list" as const,
    clue: "A clue",
    rules,
  }));
  const events: MatchEvent[] = [
    { type: "match.started", title, assignment, players: [name], deck },
  ];
  for (const answer of words.slice(0, stopsAfter)) {
    events.push({ type: "word.started", at: Date.parse(at) });
    if (tries[answer]) events.push({ type: "answer.tried", answer: tries[answer] });
    events.push(
      loses.includes(answer) ? { type: "round.conceded" } : { type: "answer.tried", answer },
    );
  }
  if (stopsAfter !== undefined) events.push({ type: "match.ended" });
  for (const name of renames) events.push({ type: "player.renamed", player: 0, name });
  const replayed = replayChart(matchChart, events);
  if (!replayed.ok) throw new Error(replayed.reason);
  return makeResultCode({ attempt, match: replayed.state }, events);
}
