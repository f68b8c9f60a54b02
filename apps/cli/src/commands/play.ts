import { excerpt, InputError } from "@hangman/engine";
import {
  Dealer,
  type DealOptions,
  dailyDeal,
  NothingToPractise,
  openReview,
  Session,
  TEXTS,
  typedEntry,
  type WordSource,
} from "@hangman/session";
import type { Invocation } from "../arguments/commands.ts";
import type { Options } from "../arguments/options.ts";
import { LineMode } from "../line/front-end.ts";
import { print, warn } from "../line/output.ts";
import { STYLES } from "../line/styles.ts";
import type { FrontEnd } from "../play/front-end.ts";
import { resumeNewest, type Sitting, startChallenge, takeNotices } from "../play/sitting.ts";
import { openPorts } from "../storage/ports.ts";

async function sourceFor(options: Options, notices: string[]): Promise<WordSource> {
  const { word, clue, words, practice } = options;
  if (word !== undefined) return { mode: "word", entry: typedEntry(word, clue) };
  if (clue !== undefined) throw new InputError("--clue needs --word. Did you mean --clues?");
  if (words === undefined) return { mode: practice ? "practice" : "bank" };
  const { readNamedList, skippedNotices } = await import("../storage/list-file.ts");
  const list = await readNamedList(words);
  notices.push(...skippedNotices(list));
  return { mode: "list", list };
}

async function sitDown(options: Options): Promise<Sitting> {
  const { lang = "en", category, level, clues, evil, seed } = options;
  const style = STYLES[options.style ?? "classic"];
  const asksLength = options.length === "ask";
  const length = options.length === "ask" ? undefined : options.length;
  const misses = options.misses ?? (asksLength ? "auto" : style.misses);
  const notices: string[] = [];
  const source = await sourceFor(options, notices);
  const session = new Session(await openPorts(options));
  const deal: DealOptions = { source, lang, category, level, length, misses, clues, evil, seed };
  const dealer = new Dealer(session, deal);
  return { session, dealer, art: options.art ?? style.art, asksLength, notices };
}

async function inFrontEnd(
  options: Options,
  sitting: Sitting,
  use: (frontEnd: FrontEnd) => Promise<void>,
): Promise<void> {
  const isPlain = options.plain || options.style || process.env.TERM === "dumb";
  const frontEnd =
    !isPlain && process.stdout.isTTY && process.stdin.isTTY
      ? new (await import("../screen/front-end.ts")).FullScreen(sitting)
      : new LineMode(sitting, STYLES[options.style ?? "classic"]);
  try {
    await use(frontEnd);
  } finally {
    frontEnd.close();
  }
}

function playOn(options: Options, sitting: Sitting): Promise<void> {
  return inFrontEnd(options, sitting, (frontEnd) => frontEnd.play());
}

export async function play({ options }: Invocation): Promise<void> {
  const sitting = await sitDown(options);
  if (options.code !== undefined) {
    const { parseCode } = await import("@hangman/challenge");
    await startChallenge(sitting, parseCode(options.code));
  } else if (options.practice) {
    try {
      await sitting.dealer.deal();
    } catch (error) {
      if (error instanceof NothingToPractise) return print(error.message);
      throw error;
    }
  } else {
    // A choice with no word in it is a wrong option, so it is refused before the menu.
    await sitting.dealer.pool();
  }
  await playOn(options, sitting);
}

export async function resume({ operand: id, options }: Invocation): Promise<void> {
  const sitting = await sitDown(options);
  if (id !== undefined && !(await sitting.session.resume(id))) {
    throw new InputError(`There is no saved round "${excerpt(id)}".`);
  }
  if (id !== undefined || (await resumeNewest(sitting))) return playOn(options, sitting);
  takeNotices(sitting).forEach(warn);
  print(TEXTS.nothingToResume);
}

export async function daily({ options }: Invocation): Promise<void> {
  const sitting = await sitDown(options);
  await sitting.session.start(await dailyDeal(sitting.session.ports, options.date));
  await playOn(options, sitting);
}

export async function duel({ options }: Invocation): Promise<void> {
  const sitting = await sitDown(options);
  const { playDuel } = await import("../play/duel.ts");
  await inFrontEnd(options, sitting, (frontEnd) => playDuel(frontEnd, sitting));
}

export async function guess({ options }: Invocation): Promise<void> {
  const sitting = await sitDown(options);
  const { playGuessing } = await import("../play/guessing.ts");
  await inFrontEnd(options, sitting, (frontEnd) => playGuessing(frontEnd, sitting));
}

export async function review({ operand, options }: Invocation): Promise<void> {
  const sitting = await sitDown(options);
  const round = await openReview(sitting.session.ports.journal, operand);
  await inFrontEnd(options, sitting, (frontEnd) => frontEnd.review(round));
}
