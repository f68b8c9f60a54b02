import {
  InputError,
  type Match,
  matchViewOf,
  type Notice,
  notice,
  type Report,
  reportOf,
} from "@hangman/engine";
import { type Found, findResults } from "./find-results.ts";
import type { Result } from "./result.ts";

export const MAX_RESULTS_BYTES = 16 * 1024 * 1024;

export interface ClassReport extends Report {
  /** Each code that was left out, and why. */
  readonly remarks: readonly Notice[];
}

/** Equal for matches on the same words under the same rules, in whatever order they came. */
function listOf({ context: { rules } }: Match): string {
  const { alphabet } = rules.deck[0]?.rules ?? {};
  const words = rules.deck
    .map(({ article, word, rules }) => [article, word, rules.maxMisses, rules.spell, rules.show])
    .sort();
  return JSON.stringify([rules.title, alphabet?.lang, alphabet?.strict, words]);
}

function commonest(keys: readonly string[]): string | undefined {
  const counts = new Map<string, number>();
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return [...counts].sort(([, one], [, other]) => other - one)[0]?.[0];
}

function nameIn({ match }: Result): Notice {
  const names = match.context.players.filter(Boolean);
  return names.length > 0 ? notice("names", { names }) : notice("no-name");
}

/** The same name twice may be two pupils or a second try. Only the teacher can tell, so both stay. */
function namesakes({ players }: Report): Notice[] {
  const names = players.map(({ name }) => name).filter(Boolean);
  const keys = names.map((name) => name.toLowerCase());
  return names.flatMap((name, place) => {
    const count = keys.filter((key) => key === keys[place]).length;
    const isFirst = keys.indexOf(name.toLowerCase()) === place;
    return count > 1 && isFirst ? notice("result-namesakes", { name, count }) : [];
  });
}

/**
 * One report over the result codes anywhere in a text, on the list that most of them are for.
 * Throws an InputError if no code can be used.
 */
export function classReport(text: string): ClassReport {
  const remarks: Notice[] = [];
  const attempts = new Map<string, Found & { readonly result: Result }>();
  for (const { place, result } of findResults(text)) {
    if (typeof result === "string") {
      remarks.push(notice(result === "newer" ? "result-newer" : "result-damaged", place));
      continue;
    }
    const key = JSON.stringify([result.attempt, result.match.context.results]);
    const earlier = attempts.get(key);
    const isNamed = ({ match }: Result): boolean => match.context.players.some(Boolean);
    // A pupil who forgot their name sends the same result again with it.
    if (!earlier || (!isNamed(earlier.result) && isNamed(result)))
      attempts.set(key, { place, result });
    if (earlier) {
      const names = { name: nameIn(result), earlier: nameIn(earlier.result) };
      remarks.push(notice("result-repeated", { ...place, ...names, first: earlier.place.line }));
    }
  }
  const all = [...attempts.values()];
  const list = commonest(all.map(({ result }) => listOf(result.match)));
  if (list === undefined) throw new InputError(remarks[0] ?? "no-results");
  const taken = all.filter(({ place, result }) => {
    if (listOf(result.match) === list) return true;
    const title = result.match.context.rules.title ?? notice("untitled");
    remarks.push(notice("result-other-list", { ...place, name: nameIn(result), title }));
    return false;
  });
  const report = reportOf(taken.map(({ result }) => matchViewOf(result.match)));
  return { ...report, finished: true, remarks: [...remarks, ...namesakes(report)] };
}
