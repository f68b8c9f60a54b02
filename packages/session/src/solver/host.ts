import { type Move, roundOf, whyRefused } from "@hangman/engine";
import { gameOf, type Play, rivalsOf } from "../flow/play.ts";
import { chanceOf, knowledgeOf, positionOf, type SolverPort } from "./port.ts";

export async function adviceFor(solver: SolverPort, play: Play): Promise<Move> {
  const round = roundOf(gameOf(play));
  const advice = await solver.advise(knowledgeOf(round, rivalsOf(play)), positionOf(round));
  const untried = round.keys.filter((key) => key.state === "untried").map((key) => key.letter);
  const ranked = [advice.letter, ...advice.letters.map((odds) => odds.letter), ...untried];
  const letter = ranked.find((key) => untried.includes(key)) ?? advice.letter;
  return { type: "hint.given", hint: { kind: "advice", letter, chance: chanceOf(letter, advice) } };
}

export function isEvilHostsTurn(play: Play, move: Move | undefined): boolean {
  const isGuess = move?.type === "letter.guessed" || move?.type === "answer.tried";
  return isGuess && gameOf(play).context.round?.setup.rules.evil === true;
}

/** The guess, with the word that the evil host holds after it. */
export async function withEvilWord(solver: SolverPort, play: Play, move: Move): Promise<Move> {
  const game = gameOf(play);
  const [alphabet, rivals] = [game.context.round?.setup.rules.alphabet, rivalsOf(play)];
  if (!alphabet || !rivals || !("letter" in move || "answer" in move)) return move;
  const word = await solver.evilWord(rivals, alphabet, positionOf(roundOf(game)), move);
  const swap = { ...move, word: word ?? undefined };
  return whyRefused(game, swap) ? move : swap;
}
