import { InputError } from "@hangman/engine";
import { type Summary, statisticsOf } from "@hangman/journal";
import { Dealer, dailyDeal, localDate, openReview, TEXTS } from "@hangman/session";
import { resumeNewest, savedRounds } from "../play/sitting.ts";
import { table } from "../text/layout.ts";
import { historyRow, statisticsLines } from "../text/records.ts";
import { pick, showText } from "./dialogs.ts";
import type { FullScreen } from "./front-end.ts";

export interface Shortcut {
  readonly name: string;
  /** One that leaves a round in the session leads on to that round. */
  run(app: FullScreen): Promise<void>;
}

async function resume({ sitting }: FullScreen): Promise<void> {
  if (!(await resumeNewest(sitting))) throw new InputError(TEXTS.nothingToResume);
}

async function daily({ sitting: { session } }: FullScreen): Promise<void> {
  await session.start(await dailyDeal(session.ports));
}

async function practise({ sitting: { session, dealer } }: FullScreen): Promise<void> {
  const source = { mode: "practice" } as const;
  await session.start(await new Dealer(session, { ...dealer.options, source }).deal());
}

async function statistics(app: FullScreen): Promise<void> {
  const totals = statisticsOf(await savedRounds(app.sitting), localDate(new Date()));
  const linesFor = (width: number): string[] => statisticsLines(totals, width);
  await showText(app.terminal, "Statistics", linesFor, app.takeMessage());
}

async function history(app: FullScreen): Promise<void> {
  const { session } = app.sitting;
  const rounds = await savedRounds(app.sitting);
  if (rounds.length === 0) throw new InputError(TEXTS.noRounds);
  const rows = table(
    rounds.map((round) => historyRow(round).reverse()),
    20,
  );
  const picker = { title: "History", rows, action: "review or resume", message: app.takeMessage() };
  for (let selected = 0; !session.view.round; ) {
    selected = await pick(app.terminal, { ...picker, selected });
    const { id, outcome } = rounds[selected] as Summary;
    if (outcome === "unfinished") await session.resume(id);
    else await app.review(await openReview(session.ports.journal, id));
  }
}

/** The menu has three items. Everything else is on these keys. */
export const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  o: {
    name: "options",
    run: async (app) => (await import("./settings.ts")).editSettings(app.terminal, app.sitting),
  },
  r: { name: "resume", run: resume },
  d: { name: "daily", run: daily },
  p: { name: "practice", run: practise },
  s: { name: "stats", run: statistics },
  h: { name: "history", run: history },
  c: { name: "challenge", run: async (app) => (await import("./challenges.ts")).challenges(app) },
  v: {
    name: "duel",
    run: async (app) => (await import("../play/duel.ts")).playDuel(app, app.sitting),
  },
  g: {
    name: "computer guesses",
    run: async (app) => (await import("../play/guessing.ts")).playGuessing(app, app.sitting),
  },
};
