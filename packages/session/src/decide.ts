import {
  type Game,
  type Move,
  parseCommand,
  type RoundView,
  viewOf,
  whyRefused,
} from "@hangman/engine";
import { chanceOf, knowledgeOf, positionOf, type SolverPort } from "./solver-port.ts";

/** Turns what was typed into the move to put to the machine, asking the solver where it has a say. */
export async function decide(
  game: Game,
  typed: string,
  solver: SolverPort,
  rivals: readonly string[] | undefined,
): Promise<Move> {
  const round = viewOf(game).round as RoundView;
  const command = parseCommand(typed, round);
  if (command.type === "advice.wanted") return adviceFor(round, solver, rivals);

  const isGuess = command.type === "letter.guessed" || command.type === "answer.tried";
  const rules = game.context.round?.setup.rules;
  if (!isGuess || !rules?.evil || !rivals || whyRefused(game, command)) return command;
  const guess = "letter" in command ? { letter: command.letter } : { answer: command.answer };
  const word = await solver.evilWord(rivals, rules.alphabet, positionOf(round), guess);
  const swap = { ...command, word: word ?? undefined };
  return whyRefused(game, swap) ? command : swap;
}

async function adviceFor(
  round: RoundView,
  solver: SolverPort,
  rivals: readonly string[] | undefined,
): Promise<Move> {
  const advice = await solver.advise(knowledgeOf(round, rivals), positionOf(round));
  const untried = round.keys.filter((key) => key.state === "untried").map((key) => key.letter);
  const ranked = [advice.letter, ...advice.letters.map((odds) => odds.letter), ...untried];
  const letter = ranked.find((key) => untried.includes(key)) ?? advice.letter;
  return { type: "hint.given", hint: { kind: "advice", letter, chance: chanceOf(letter, advice) } };
}
