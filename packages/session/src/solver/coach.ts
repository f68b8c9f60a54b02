import { characters, type Notice, notice, type RoundView } from "@hangman/engine";
import type { Advice } from "@hangman/solver";
import { percentage } from "../feedback.ts";
import type { Coaching, ReviewStage, ReviewStep } from "../stage.ts";
import { chanceOf, knowledgeOf, positionOf, type SolverPort } from "./port.ts";

function remarksOn(tried: string | null, advice: Advice): Notice[] {
  const odds = (letter: string): Notice["values"] => ({
    letter,
    chance: percentage(chanceOf(letter, advice)),
  });
  return [
    notice("coach-fitted", { count: advice.candidates }),
    ...(tried === null ? [] : [notice("coach-chance", odds(tried))]),
    tried === advice.letter ? notice("coach-best") : notice("coach-better", odds(advice.letter)),
  ];
}

export async function coach(solver: SolverPort, { steps, rivals }: ReviewStage): Promise<Coaching> {
  const last: RoundView = (steps.at(-1) as ReviewStep).round;
  const knowledge = knowledgeOf(last, rivals);
  const notes: Notice[][] = [];
  for (const [index, { move }] of steps.entries()) {
    const before = steps[index - 1]?.round;
    const isGuess = before && move && ("letter" in move || "answer" in move);
    const advice = isGuess && (await solver.advise(knowledge, positionOf(before)));
    notes.push(advice ? remarksOn("letter" in move ? move.letter : null, advice) : []);
  }
  const word = characters(last.word ?? "")
    .slice(last.given)
    .join("");
  const misses = await solver.missesOn(knowledge, word, last.maxMisses);
  return { notes, verdict: notice("coach-verdict", { misses, yours: last.misses }) };
}
