import { type Assignment, assignmentsOf, type Class } from "./class.ts";
import type { Result } from "./events.ts";
import { nameKey, rosterMatcher } from "./names.ts";

export interface Pupil {
  /** The name. A result without one stands alone, under its own id. */
  readonly key: string;
  readonly name: string;
  readonly isListed: boolean;
}

/** What one pupil did on one assignment. */
export interface Work {
  readonly pupil: Pupil;
  /** In the order played, with the teacher's corrections. */
  readonly tries: readonly Result[];
  readonly first: Result;
  readonly best: Result;
  /** Some try went to the last word. */
  readonly isDone: boolean;
}

export interface Week extends Assignment {
  /** By the pupil's key. */
  readonly works: ReadonlyMap<string, Work>;
  /** The names of the roster that have no result. */
  readonly missing: readonly string[];
}

/** Pupils against assignments. */
export interface Register {
  /** The roster in its own order, and then whoever else has a result. */
  readonly pupils: readonly Pupil[];
  /** The oldest first. */
  readonly weeks: readonly Week[];
}

export const wordsWon = ({ marks }: Result): number => marks.filter(({ won }) => won).length;

const pointsOf = ({ marks }: Result): number => marks.reduce((sum, { points }) => sum + points, 0);

function workOf(pupil: Pupil, results: readonly [Result, ...Result[]]): Work {
  // A code of the first version has no time, and keeps the place where it was met.
  const tries = results.toSorted((one, other) => (one.at ?? 0) - (other.at ?? 0));
  const best = tries.reduce((best, next) =>
    (wordsWon(next) - wordsWon(best) || pointsOf(next) - pointsOf(best)) > 0 ? next : best,
  );
  const isDone = tries.some(({ marks, total }) => marks.length >= total);
  return { pupil, tries, first: tries[0] ?? best, best, isDone };
}

/** Says whose a result is, and notes each pupil in `pupils`. */
function pupilFinder(
  { roster, matches }: Class,
  pupils: Map<string, Pupil>,
): (result: Result) => Pupil {
  const onRoster = rosterMatcher(roster);
  const [byTyped, spellings] = [new Map<string, Pupil>(), new Map<string, string>()];
  for (const name of roster) pupils.set(name, { key: name, name, isListed: true });

  const meantBy = (name: string): string => onRoster(name) ?? matches.get(nameKey(name)) ?? name;

  function nameFor(typed: string): string {
    // Twice, since the pupil who was meant may have been renamed on the roster since.
    const meant = meantBy(meantBy(typed));
    const name = onRoster(meant) ?? spellings.get(nameKey(meant)) ?? meant;
    if (!pupils.has(name)) spellings.set(nameKey(name), name);
    return name;
  }

  return ({ id, name: typed }) => {
    const known = byTyped.get(typed);
    if (known) return known;
    const name = typed && nameFor(typed);
    const pupil = pupils.get(name) ?? { key: name || id, name, isListed: false };
    pupils.set(pupil.key, pupil);
    if (typed) byTyped.set(typed, pupil);
    return pupil;
  };
}

export function registerOf(group: Class): Register {
  const { received, corrections, removed, roster } = group;
  const pupils = new Map<string, Pupil>();
  const pupilOf = pupilFinder(group, pupils);
  const assignments = assignmentsOf(group);
  const cells = new Map(assignments.map(({ id }) => [id, new Map<Pupil, [Result, ...Result[]]>()]));
  for (const handedIn of received.values()) {
    const correction = corrections.get(handedIn.id);
    const result = correction ? { ...handedIn, ...correction } : handedIn;
    const column = cells.get(result.assignment);
    if (!column || removed.has(result.id)) continue;
    const pupil = pupilOf(result);
    column.set(pupil, [...(column.get(pupil) ?? []), result] as [Result, ...Result[]]);
  }
  const weeks = assignments.map((assignment): Week => {
    const column = [...(cells.get(assignment.id) ?? [])];
    const works = new Map(column.map(([pupil, tries]) => [pupil.key, workOf(pupil, tries)]));
    return { ...assignment, works, missing: roster.filter((name) => !works.has(name)) };
  });
  const set = weeks.filter(({ homework, works }) => !homework?.isUnsent || works.size > 0);
  return { pupils: [...pupils.values()], weeks: set };
}

/** The pupil's first try came after the due date, by the clock of the pupil's device. */
export function isLate({ homework }: Assignment, { first }: Work): boolean {
  return (first.at ?? 0) * 1000 > Date.parse(`${homework?.due}T23:59:59`);
}
