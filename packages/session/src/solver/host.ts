import { type Move, roundOf, whyRefused } from "@hangman/engine";
import { gameOf, rivalsOf, type Stage } from "../stage.ts";
import { chanceOf, knowledgeOf, positionOf, type SolverPort } from "./port.ts";

export async function adviceFor(solver: SolverPort, stage: Stage): Promise<Move> {
  const round = roundOf(gameOf(stage));
  const advice = await solver.advise(knowledgeOf(round, rivalsOf(stage)), positionOf(round));
  const untried = round.keys.filter((key) => key.state === "untried").map((key) => key.letter);
  const ranked = [advice.letter, ...advice.letters.map((odds) => odds.letter), ...untried];
  const letter = ranked.find((key) => untried.includes(key)) ?? advice.letter;
  return { type: "hint.given", hint: { kind: "advice", letter, chance: chanceOf(letter, advice) } };
}

export function isEvilHostsTurn(stage: Stage, move: Move | undefined): boolean {
  const isGuess = move?.type === "letter.guessed" || move?.type === "answer.tried";
  return isGuess && gameOf(stage).context.round?.setup.rules.evil === true;
}

/** The guess, with the word that the evil host holds after it. */
export async function withEvilWord(solver: SolverPort, stage: Stage, move: Move): Promise<Move> {
  const game = gameOf(stage);
  const [alphabet, rivals] = [game.context.round?.setup.rules.alphabet, rivalsOf(stage)];
  if (!alphabet || !rivals || !("letter" in move || "answer" in move)) return move;
  const word = await solver.evilWord(rivals, alphabet, positionOf(roundOf(game)), move);
  const swap = { ...move, word: word ?? undefined };
  return whyRefused(game, swap) ? move : swap;
}
