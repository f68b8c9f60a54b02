import type { Challenge } from "@hangman/challenge";
import { type Art, excerpt, InputError, type RoundView } from "@hangman/engine";
import { dailyDateOf, describeProblem, readHistory, type Summary } from "@hangman/journal";
import { challengeOptions, Dealer, dailyShareText, type Session, TEXTS } from "@hangman/session";
import { type Choice, spans } from "@hangman/words";
import { askUntilValid, type FrontEnd } from "./front-end.ts";

/** One run of the game. The full screen's options change what is not read-only. */
export interface Sitting {
  readonly session: Session;
  dealer: Dealer;
  art: Art;
  asksLength: boolean;
  /** To tell the player as soon as there is a place for them. */
  readonly notices: string[];
}

export function takeNotices({ session, notices }: Sitting): string[] {
  const notice = session.takeNotice();
  return [...notices.splice(0), ...(notice ? [notice] : [])];
}

async function askLength(frontEnd: FrontEnd, dealer: Dealer): Promise<Choice["length"]> {
  const lengths = await dealer.lengths();
  const prompt = `Word length (${spans(lengths)}): `;
  const lines = ["How many letters should the word have?"];
  return askUntilValid(frontEnd, { title: TEXTS.start, lines, prompt }, (typed) => {
    const length = /^\d+$/.test(typed.trim()) ? Number(typed) : null;
    if (length === null) throw new InputError(`'${excerpt(typed)}' is not a number.`);
    if (!lengths.includes(length)) throw new InputError(`There is no word of length ${length}.`);
    return { min: length, max: length };
  });
}

export async function startRound(frontEnd: FrontEnd, sitting: Sitting): Promise<void> {
  const { session, dealer, asksLength } = sitting;
  const length = asksLength ? await askLength(frontEnd, dealer) : undefined;
  await session.start(await dealer.deal(length));
}

/** After a shared list's first word, the menu goes on dealing from that list. */
export async function startChallenge(sitting: Sitting, challenge: Challenge): Promise<void> {
  const { clues, seed } = sitting.dealer.options;
  const dealer = new Dealer(sitting.session, { clues, seed, ...challengeOptions(challenge) });
  await sitting.session.start(await dealer.deal());
  if (challenge.isList) sitting.dealer = dealer;
}

/** Newest first. The player is told of each round that cannot be opened. */
export async function savedRounds({ session, notices }: Sitting): Promise<readonly Summary[]> {
  const { rounds, problems } = await readHistory(session.ports.journal);
  notices.push(...problems.map(describeProblem));
  return rounds;
}

/** False if no round is unfinished. */
export async function resumeNewest(sitting: Sitting): Promise<boolean> {
  const newest = (await savedRounds(sitting)).find(({ outcome }) => outcome === "unfinished");
  return newest !== undefined && sitting.session.resume(newest.id);
}

/** A finished daily puzzle as lines to share. Empty for any other round. */
export async function shareLines({ session }: Sitting): Promise<string[]> {
  const date = dailyDateOf(session.roundId ?? "");
  if (date === null) return [];
  return (await dailyShareText(session.ports, date, session.view.round as RoundView)).split("\n");
}
