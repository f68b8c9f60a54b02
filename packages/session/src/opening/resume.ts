import { excerpt, InputError, notice } from "@hangman/engine";
import { FORMATS, kindOf, lastUnfinished, locate, readHistory, readLog } from "@hangman/journal";
import { localDate } from "../calendar.ts";
import { type Draft, openedUnchanged } from "../flow/facts.ts";
import type { Play } from "../flow/play.ts";
import type { Opener } from "./opener.ts";

async function savedPlay(opener: Opener, id: string): Promise<Play> {
  const { journal } = opener.ports;
  switch (kindOf(id)) {
    case "round":
      return { kind: "round", log: await readLog(journal, FORMATS.round, id) };
    case "match": {
      const { matchAsLeft } = await import("./saved-match.ts");
      return matchAsLeft(opener, await readLog(journal, FORMATS.match, id));
    }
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
