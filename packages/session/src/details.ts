import { alphabetFor, guessingViewOf, toKeys } from "@hangman/engine";
import { dailyOf, type MatchLog, readFigures } from "@hangman/journal";
import { localDate } from "./calendar.ts";
import type { Details, Review } from "./flow/facts.ts";
import type { Flow } from "./flow/machine.ts";
import type { GuessingPlay } from "./flow/play.ts";
import type { Ports } from "./ports.ts";
import { guessingPosition, type Knowledge, readLoosely } from "./solver/port.ts";

type Task = (ports: Ports) => Promise<Details>;

/** A journal that cannot be read has no streak. */
async function streak({ journal, now }: Ports, edition: string): Promise<Details> {
  const figures = await readFigures(journal, localDate(now())).catch(() => null);
  return { streak: figures?.statistics.editions[edition]?.streak ?? 0 };
}

function knowledgeIn({ log, words }: GuessingPlay): Knowledge {
  const { lang, letters, rivals } = log.state.context.rules;
  return { lang, letters, words: words ?? rivals };
}

async function question({ solver }: Ports, play: GuessingPlay): Promise<Details> {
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
async function spelling({ solver }: Ports, play: GuessingPlay): Promise<Details> {
  const position = guessingPosition(guessingViewOf(play.log.state));
  const words = await solver.fitting(knowledgeIn(play), position).catch((): string[] => []);
  const exact = words.find((word) => word.toLowerCase() === position.pattern);
  return { spelling: exact ?? words[0] ?? position.pattern };
}

async function resultCode(log: MatchLog): Promise<Details> {
  const { resultCodeOf } = await import("./report.ts");
  return { resultCode: await resultCodeOf(log) };
}

async function coaching(ports: Ports, review: Review): Promise<Details> {
  const { coach } = await import("./solver/coach.ts");
  return { coaching: await coach(ports, review) };
}

/** How to find what the screen still lacks. Null once it has everything. */
export function missingDetails(flow: Flow): Task | null {
  const { play, review, details } = flow.context;
  if (flow.matches("review")) {
    return review && !details.coaching ? (ports) => coaching(ports, review) : null;
  }
  switch (play?.kind) {
    case "round": {
      const daily = dailyOf(play.log.id);
      const isDue = daily && !play.log.state.hasTag("inPlay") && details.streak === undefined;
      return isDue ? (ports) => streak(ports, daily.edition) : null;
    }
    case "match": {
      const { state } = play.log;
      const isDue = state.matches("finished") && state.context.rules.challenge;
      return isDue && !details.resultCode ? () => resultCode(play.log) : null;
    }
    case "guessing":
      if (play.log.state.matches("solved") && !details.spelling)
        return (ports) => spelling(ports, play);
      if (!play.log.state.matches("asking") || details.advice) return null;
      return (ports) => question(ports, play);
    default:
      return null;
  }
}
