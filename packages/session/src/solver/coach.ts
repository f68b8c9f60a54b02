import { characters, type Move, type RoundView, rivalsAmong } from "@hangman/engine";
import { wholeBank } from "@hangman/words";
import type { Coaching, Review, ReviewStep } from "../flow/facts.ts";
import type { Ports } from "../ports.ts";
import { knowledgeOf, positionOf } from "./port.ts";
import { remarksOn } from "./remarks.ts";
import { spellingCoaching } from "./spelling.ts";
import { verdictOn } from "./verdict.ts";

const UNREMARKED: readonly Move["type"][] = ["hint.given", "word.covered", "voice.failed"];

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
  const notes: Coaching["notes"][number][] = [];
  for (const [index, { move, round: after }] of steps.entries()) {
    const before = steps[index - 1]?.round;
    if (!before || !move || UNREMARKED.includes(move.type)) {
      notes.push([]);
      continue;
    }
    const advice = await solver.advise(knowledge, positionOf(before));
    const words = await solver.fitting(knowledge, positionOf(before));
    const knowsWord = words.some((text) => text.toLowerCase() === word.toLowerCase());
    const category = theme ? last.category : null;
    notes.push(remarksOn({ move, before, after, advice, words, knowsWord, category }));
  }
  return {
    notes,
    verdict: verdictOn(last, await solver.missesOn(knowledge, word, last.maxMisses)),
  };
}
