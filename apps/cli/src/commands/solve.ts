import { alphabetFor, InputError, RULES } from "@hangman/engine";
import { fittingWords, groundsFor, percent, say } from "@hangman/messages";
import { builtInWords, localSolver, readLoosely } from "@hangman/session";
import { type Advice, createSolver, parsePosition, parsePositionLine } from "@hangman/solver";
import type { Invocation } from "../arguments/invocation.ts";
import { readLines } from "../line/input.ts";
import { flush, print, printJson, warn } from "../line/output.ts";
import { openList, withRemedy } from "../storage/list-file.ts";
import { loadBank } from "../storage/ports.ts";

const RUNNERS_UP = 5;

function describe(advice: Advice, words: readonly string[]): string[] {
  const { letter, letters } = advice;
  const odds = letters.slice(0, RUNNERS_UP).map((other) => `${other.letter} ${percent(other.hit)}`);
  return [letter, groundsFor(advice), say("solve-odds", { odds }), fittingWords(words)].filter(
    Boolean,
  );
}

async function answerEachLine(answer: (line: string) => string): Promise<void> {
  const orReason = (line: string): string => {
    try {
      return answer(line);
    } catch (error) {
      if (error instanceof InputError) return `! ${say(error.notice)}`;
      throw error;
    }
  };
  for (let lines = await readLines(); lines; lines = await readLines()) {
    print(lines.map(orReason));
    await flush();
  }
}

export async function solve({ operands: [pattern = ""], options }: Invocation): Promise<void> {
  const { lang = "en", misses = RULES.misses.default, missed, words, json } = options;
  if (misses === "auto") throw new InputError("solve-auto-misses");
  if (pattern === "-" && missed !== undefined) {
    throw new InputError("solve-missed-with-stream");
  }
  const list = words === undefined ? undefined : await openList(words, options);
  for (const doubt of list?.doubts ?? []) warn(say(withRemedy(doubt)));
  // With a list of the player's own, the solver learns from that list alone.
  const known = list?.entries.map(({ text }) => text) ?? (await builtInWords(loadBank, lang));
  const alphabet = alphabetFor(lang, known, options.accents);
  if (pattern === "-") {
    const solver = createSolver(known, alphabet);
    return answerEachLine((line) => {
      const advice = solver.advise(parsePositionLine(line, alphabet, misses, solver));
      return json ? JSON.stringify(advice) : advice.letter;
    });
  }
  const position = parsePosition(pattern, missed ?? "", alphabet, misses);
  const knowledge = { ...alphabet, words: known };
  const { advice, words: fitting } = await readLoosely(localSolver(loadBank), knowledge, position);
  if (json) printJson({ ...advice, pattern: position.pattern, words: fitting });
  else print(describe(advice, fitting));
}
