import { baseLanguage, excerpt, InputError, type Notice, newGame, noticeOf } from "@hangman/engine";
import {
  dailyRoundId,
  FORMATS,
  type History,
  locate,
  newLogId,
  readHistory,
  readLog,
} from "@hangman/journal";
import { dailyEntry, drawAhead } from "@hangman/words";
import { localDate } from "../calendar.ts";
import type { Deal } from "../dealing/dealer.ts";
import { setupFor, takesAnyThemedWord, wordsFor } from "../dealing/words.ts";
import { type Draft, opened, openedUnchanged } from "../flow/facts.ts";
import { advanced, type RoundPlay } from "../flow/play.ts";
import type { Ports } from "../ports.ts";
import { DEFAULT_SETTINGS, type Settings } from "../settings.ts";
import type { Opener } from "./opener.ts";
import { resume } from "./resume.ts";

/** A word whose answer was the last to show is not practised for this long. */
const REST_MS = 600_000;

function begin({ ports }: Opener, { setup, rivals }: Deal, fixedId?: string): Draft {
  const id = fixedId ?? newLogId("round", ports.now(), ports.random);
  const empty: RoundPlay = { kind: "round", log: { id, records: [], state: newGame() }, rivals };
  return opened(advanced(empty, { type: "round.started", ...setup }, ports.now()));
}

async function firstDue(
  ports: Ports,
  history: History,
  settings: Settings,
  justSeen?: string,
): Promise<Deal> {
  const { dueSetups } = await import("../dealing/practice.ts");
  const [setup] = await dueSetups(ports, history, settings, 1, justSeen);
  return { setup };
}

/** Why "Start game" would find no word under some settings, or null. It deals nothing. */
export async function whyNothingToDeal(ports: Ports, settings: Settings): Promise<Notice | null> {
  try {
    if (settings.practice) await firstDue(ports, await readHistory(ports.journal), settings);
    else if (takesAnyThemedWord(settings))
      await drawAhead(ports.loadBank, settings.lang, ports.random);
    else await wordsFor(ports, settings);
    return null;
  } catch (error) {
    return noticeOf(error);
  }
}

export async function dealRound(opener: Opener): Promise<Draft> {
  const { ports, dealer, settings } = opener;
  if (settings.practice) return practise(opener);
  if (!settings.asksLength) return begin(opener, await dealer.deal(settings));
  const { lengthsOnOffer } = await import("../dealing/offer.ts");
  const lengths = await lengthsOnOffer(ports, settings);
  return { fact: { type: "length.asked", shown: { lengths } } };
}

export async function dealOfLength(opener: Opener, typed: string): Promise<Draft> {
  const { shown, dealer, settings } = opener;
  if (!/^\d+$/.test(typed.trim())) throw new InputError("not-a-number", { input: excerpt(typed) });
  const length = Number(typed);
  if (!shown.lengths.includes(length)) throw new InputError("no-such-length", { length });
  return begin(opener, await dealer.deal({ ...settings, shortest: length, longest: length }));
}

/** The same word under the same rules for everyone, and one try. */
export async function daily(opener: Opener, wanted?: string, tag = "en"): Promise<Draft> {
  const { ports } = opener;
  const date = wanted ?? localDate(ports.now());
  const entry = await dailyEntry(ports.loadBank, date, tag);
  const edition = baseLanguage(tag);
  const id = dailyRoundId({ date, edition });
  const log = await readLog(ports.journal, FORMATS.round, id).catch(() => null);
  if (log) return openedUnchanged({ kind: "round", log });
  const setup = setupFor(entry, { mode: "daily", lang: edition, pool: [entry] }, DEFAULT_SETTINGS);
  return begin(opener, { setup: { ...setup, utcOffset: 0 - ports.now().getTimezoneOffset() } }, id);
}

/** A word that was left half way comes first, or it would be dealt again beside itself. */
export async function practise(opener: Opener): Promise<Draft> {
  const { ports, settings, answer } = opener;
  const history = await readHistory(ports.journal);
  const left = history.rounds.find(
    ({ id, mode, outcome }) =>
      mode === "practice" && outcome === "unfinished" && locate(id).position === null,
  );
  if (left) return resume(opener, left.id);
  const isFresh = answer && ports.now().getTime() - answer.shownAt < REST_MS;
  return begin(opener, await firstDue(ports, history, settings, isFresh ? answer.word : undefined));
}
