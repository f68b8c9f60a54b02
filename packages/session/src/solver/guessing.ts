import { alphabetFor, guessingViewOf, toKeys } from "@hangman/engine";
import type { Details } from "../flow/facts.ts";
import type { GuessingPlay } from "../flow/play.ts";
import type { Ports } from "../ports.ts";
import { readLoosely } from "./loosely.ts";
import { guessingPosition, type Knowledge } from "./port.ts";

function knowledgeIn({ log, words }: GuessingPlay): Knowledge {
  const { lang, letters, rivals } = log.state.context.rules;
  return { lang, letters, words: words ?? rivals };
}

export async function question({ solver }: Ports, play: GuessingPlay): Promise<Details> {
  const [knowledge, position] = [
    knowledgeIn(play),
    guessingPosition(guessingViewOf(play.log.state)),
  ];
  const { advice } = await readLoosely(solver, knowledge, position);
  // To the solver an ä tells of the a too, so the plain letter is asked for first.
  const [plain = ""] = toKeys(advice.letter, alphabetFor(knowledge.lang, knowledge.words));
  if (!play.log.state.context.answers.some(({ letter }) => letter === plain)) {
    return { advice: { ...advice, letter: plain } };
  }
  // A game saved by an earlier release may ask only for plain letters.
  const mayAsk = knowledge.letters.includes(advice.letter);
  return { advice: mayAsk ? advice : await solver.advise(knowledge, position) };
}

/** The word that was guessed, with the accents and capitals of the listed word that it is. */
export async function spelling({ solver }: Ports, play: GuessingPlay): Promise<Details> {
  const position = guessingPosition(guessingViewOf(play.log.state));
  const words = await solver.fitting(knowledgeIn(play), position).catch((): string[] => []);
  const exact = words.find((word) => word.toLowerCase() === position.pattern);
  return { spelling: exact ?? words[0] ?? position.pattern };
}
