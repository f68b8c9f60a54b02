import { notice } from "@hangman/engine";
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
import type { Draft } from "../acting.ts";
import { localDate } from "../calendar.ts";
import type { LoggedStage, MatchStage } from "../stage.ts";
import { historyIfAny, type Opener } from "./opener.ts";

/** A finished match opens at its report, unless its one word's result says it all. */
export async function matchStage(opener: Opener, log: MatchLog): Promise<MatchStage> {
  const { rules, players } = log.state.context;
  const hasMovedOn = log.state.matches("finished") && rules.deck.length !== 1;
  if (!rules.survival || players.length > 1) return { kind: "match", log, hasMovedOn };
  const run = {
    id: log.id,
    title: rules.title ?? null,
    lang: rules.deck[0]?.rules.alphabet.lang ?? "",
  };
  return { kind: "match", log, hasMovedOn, best: survivalBest(await historyIfAny(opener), run) };
}

async function savedStage(opener: Opener, id: string): Promise<LoggedStage> {
  const { journal } = opener.ports;
  switch (kindOf(id)) {
    case "round":
      return { kind: "round", log: await readLog(journal, FORMATS.round, id) };
    case "match":
      return matchStage(opener, await readLog(journal, FORMATS.match, id));
    case "guessing":
      return { kind: "guessing", log: await readLog(journal, FORMATS.guessing, id) };
  }
}

export async function resume(opener: Opener, wanted?: string): Promise<Draft> {
  if (wanted !== undefined) {
    return { stage: await savedStage(opener, locate(wanted).logId), isSaved: true };
  }
  const history = await readHistory(opener.ports.journal);
  const warnings = history.problems.map(({ problem }) => problem);
  const id = lastUnfinished(history, localDate(opener.ports.now()));
  // A damaged round may be the very one that the player is looking for.
  if (id === null)
    return { stage: opener.stage, isSaved: true, warnings, failure: notice("nothing-to-resume") };
  return { stage: await savedStage(opener, id), isSaved: true, warnings };
}
