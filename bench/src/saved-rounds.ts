import {
  alphabetFor,
  type Entry,
  newGame,
  type RoundEvent,
  type RoundStarted,
  step,
} from "@hangman/engine";
import { newLogId, recordOf } from "@hangman/journal";
import { hangman, runPiped } from "./processes.ts";
import { newFile } from "./scratch.ts";

const DISTINCT_WORDS = 2000;
const BY_FREQUENCY = "eaorintslcupdmhgbfywkvxzjq";
const FIRST_START = Date.UTC(2020, 0, 1);
const MS_BETWEEN = { rounds: 600_000, moves: 3000 };

/** A whole round, by a player who tries the commonest letters first. */
function play({ text, clue, category }: Entry): RoundEvent[] {
  const started: RoundStarted = {
    type: "round.started",
    word: text,
    mode: "bank",
    clue: clue ?? undefined,
    category: category ?? undefined,
    rules: { maxMisses: 6, alphabet: alphabetFor("en", [text]) },
  };
  const guesses = [...BY_FREQUENCY].map((letter) => ({ type: "letter.guessed", letter }) as const);
  const events: RoundEvent[] = [];
  let game = newGame();
  for (const event of [started, ...guesses]) {
    const next = step(game, event);
    if (!next) break;
    events.push(event);
    game = next;
  }
  return events;
}

function exportLine(events: readonly RoundEvent[], index: number): string {
  const start = FIRST_START + index * MS_BETWEEN.rounds;
  const records = events.map((event, seq) =>
    recordOf(event, seq, new Date(start + seq * MS_BETWEEN.moves)),
  );
  return JSON.stringify({ id: newLogId("round", new Date(start), () => 0.5), records });
}

/** The path of an export file with this many finished rounds of the bank's words. */
export async function exportFile(rounds: number): Promise<string> {
  const { output } = await runPiped(hangman("words", "--json"));
  const { entries }: { entries: Entry[] } = JSON.parse(output);
  const played = entries.slice(0, DISTINCT_WORDS).map(play);
  const lines = Array.from({ length: rounds }, (_, index) =>
    exportLine(played[index % played.length] ?? [], index),
  );
  const header = JSON.stringify({ format: "hangman-export", version: 1, rounds });
  return newFile("rounds.jsonl", `${header}\n${lines.join("\n")}\n`);
}
