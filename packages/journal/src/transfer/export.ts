import { isMatchId } from "../ids.ts";
import type { Journal } from "../journal.ts";
import { formatOf, isProblem, type Problem, settle } from "../log.ts";
import { FORMAT, type Transferred, VERSION } from "./file.ts";
import type { ListsAndSettings } from "./lists-and-settings.ts";

export interface Export {
  /** JSON Lines, each with its line end: a header, then one log, list or class a line. */
  readonly lines: string[];
  readonly rounds: number;
  readonly matches: number;
  readonly lists: number;
  readonly classes: number;
  readonly hasSettings: boolean;
  readonly problems: readonly Problem[];
}

export async function exportRounds(journal: Journal, own?: ListsAndSettings): Promise<Export> {
  const digests = await journal.digests();
  const ids = digests.filter((digest) => !isProblem(digest)).map((digest) => digest.id);
  const logs: Transferred[] = [];
  for (const id of ids.sort()) {
    const records = settle(formatOf(id), id, await journal.read(id));
    if (!isProblem(records) && records.length > 0) logs.push({ id, records });
  }
  const matches = logs.filter(({ id }) => isMatchId(id)).length;
  const [lists, settings] = [(await own?.lists()) ?? [], own?.settings() ?? {}];
  const hasSettings = Object.keys(settings).length > 0;
  const { logs: classes = [], problems = [] } = (await own?.classes?.all()) ?? {};
  const header = {
    format: FORMAT,
    version: VERSION,
    rounds: logs.length,
    lists: lists.length || undefined,
    classes: classes.length || undefined,
    settings: hasSettings ? settings : undefined,
  };
  return {
    lines: [header, ...logs, ...lists, ...classes].map((line) => `${JSON.stringify(line)}\n`),
    rounds: logs.length - matches,
    matches,
    lists: lists.length,
    classes: classes.length,
    hasSettings,
    problems: [...digests.filter(isProblem), ...problems],
  };
}
