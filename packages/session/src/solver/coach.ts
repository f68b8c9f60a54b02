import { characters, type Notice, notice, type RoundView, rivalsAmong } from "@hangman/engine";
import { wholeBank } from "@hangman/words";
import type { Coaching, Review, ReviewStep } from "../flow/facts.ts";
import type { Ports } from "../ports.ts";
import { knowledgeOf, positionOf } from "./port.ts";
import { onMove, onWords, withoutRepeats } from "./remarks.ts";
import { spellingCoaching } from "./spelling.ts";
import { verdictOn } from "./verdict.ts";

function secretIn({ word, given }: RoundView): { article: string; word: string } {
  const cells = characters(word ?? "");
  return { article: cells.slice(0, given).join(""), word: cells.slice(given).join("") };
}

/** The built-in words that the round's caption left open, if its own word is one of them. */
async function themeOf({ loadBank }: Ports, round: RoundView): Promise<string[] | undefined> {
  const { lang, category, list } = round;
  if (category === null || list !== null) return undefined;
  // A challenge or an old round may name a theme that the bank lacks.
  const theme = await wholeBank(loadBank, { lang, category }).catch(() => []);
  const texts = theme.map(({ text }) => text);
  return texts.includes(round.word ?? "") ? rivalsAmong(texts, secretIn(round)) : undefined;
}

export async function coach(ports: Ports, { steps, rivals }: Review): Promise<Coaching> {
  const { solver } = ports;
  const last = (steps.at(-1) as ReviewStep).round;
  if (last.spells) return spellingCoaching(steps, last);
  const { word } = secretIn(last);
  const theme = rivals ? undefined : await themeOf(ports, last);
  const knowledge = knowledgeOf(last, rivals ?? theme);
  const first = (steps[0] as ReviewStep).round;
  const fitting = (round: RoundView): Promise<string[]> =>
    solver.fitting(knowledge, positionOf(round));
  const knowsWord = (await fitting(first)).some(
    (text) => text.toLowerCase() === word.toLowerCase(),
  );

  async function onBoard(round: RoundView): Promise<Notice[]> {
    if (!knowsWord) return [notice("coach-unknown-word")];
    if (round.outcome === "won") return [];
    return [onWords(await fitting(round), theme ? last.category : null)];
  }

  const notes: Notice[][] = [];
  for (const [index, { move, round: after }] of steps.entries()) {
    const before = steps[index - 1]?.round;
    const remarks: Notice[] = [];
    if (before && (move?.type === "letter.guessed" || move?.type === "answer.tried")) {
      const advice = await solver.advise(knowledge, positionOf(before));
      remarks.push(...onMove({ move, before, after, advice, knowsWord }));
    }
    notes.push([...remarks, ...(await onBoard(after))]);
  }
  const given = first.keys.filter(({ state }) => state !== "untried").map(({ letter }) => letter);
  const misses = await solver.missesOn(knowledge, word, last.maxMisses, given);
  return { notes: withoutRepeats(notes), verdict: verdictOn(last, misses) };
}
