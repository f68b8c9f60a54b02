import { excerpt, InputError, notice } from "@hangman/engine";
import {
  FORMATS,
  kindOf,
  lastUnfinished,
  locate,
  type MatchLog,
  readHistory,
  readLog,
  survivalBest,
} from "@hangman/journal";
import { localDate } from "../calendar.ts";
import { type Draft, openedUnchanged } from "../flow/facts.ts";
import type { MatchPlay, Play } from "../flow/play.ts";
import { historyIfAny, type Opener } from "./opener.ts";

export async function matchPlay(opener: Opener, log: MatchLog): Promise<MatchPlay> {
  const { rules, players } = log.state.context;

  if (!rules.survival || players.length > 1) return { kind: "match", log };
  const run = {
    id: log.id,
    title: rules.title ?? null,
    lang: rules.deck[0]?.rules.alphabet.lang ?? "",
  };
  return { kind: "match", log, best: survivalBest(await historyIfAny(opener), run) };
}

async function savedPlay(opener: Opener, id: string): Promise<Play> {
  const { journal } = opener.ports;
  switch (kindOf(id)) {
    case "round":
      return { kind: "round", log: await readLog(journal, FORMATS.round, id) };
    case "match":
      return matchPlay(opener, await readLog(journal, FORMATS.match, id));
    case "guessing":
      return { kind: "guessing", log: await readLog(journal, FORMATS.guessing, id) };
    case "room":
      throw new InputError("room-report-only", { id: excerpt(id) });
  }
}

export async function resume(opener: Opener, wanted?: string): Promise<Draft> {
  if (wanted !== undefined) {
    return openedUnchanged(await savedPlay(opener, locate(wanted).logId));
  }
  const history = await readHistory(opener.ports.journal);
  const warnings = history.problems.map(({ problem }) => problem);
  const id = lastUnfinished(history, localDate(opener.ports.now()));
  // A damaged round may be the very one that the player is looking for.
  if (id === null) return { warnings, failure: notice("nothing-to-resume") };
  return { ...openedUnchanged(await savedPlay(opener, id)), warnings };
}
