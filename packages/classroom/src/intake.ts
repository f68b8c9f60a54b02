import { type Found, findResults } from "@hangman/challenge";
import { InputError, type Notice, notice } from "@hangman/engine";
import { type Class, supersedes } from "./class.ts";
import type { ClassEvent, Result } from "./events.ts";
import { type ClassPorts, changeClass, readClasses } from "./log.ts";
import { rosterMatcher } from "./names.ts";
import { resultsOfCode } from "./results.ts";

/** A text that may hold result codes. */
export interface Source {
  /** Its file, and its sender if it is a mail. */
  readonly name?: string;
  readonly text: string;
  /** It may say the same again, as a mail's HTML does. */
  readonly copy?: string;
  /** It is only part of a file or a mail, so it is no news if it holds no code. */
  readonly isPart?: boolean;
}

/** Says what became of a code that is not simply counted. */
export interface Remark extends Notice {
  readonly source?: string;
}

/** Awaited after each code, so that a page can paint. */
type Progress = (found: number) => unknown;

export interface Reading {
  /** Each try once, in the order first met. */
  readonly results: readonly Result[];
  readonly remarks: readonly Remark[];
}

const nameIn = ({ name }: Result): string | Notice => name || notice("no-name");

/** Where a code is in both a text and its copy, the one that is whole counts. */
function codesIn({ text, copy }: Source): Iterable<Found> {
  if (copy === undefined) return findResults(text);
  const codes = new Map<string, Found>();
  for (const found of [...findResults(text), ...findResults(copy)]) {
    if (typeof codes.get(found.place.start)?.result !== "object")
      codes.set(found.place.start, found);
  }
  return codes.values();
}

/** Every code in some texts is among the results, or is named in a remark. */
export async function readResults(sources: readonly Source[], tell?: Progress): Promise<Reading> {
  const met = new Map<string, { result: Result; names: Set<string>; line: number }>();
  const remarks: Remark[] = [];
  for (const { name: source, isPart, ...texts } of sources) {
    let isEmpty = true;
    for (const { place, result: replayed } of codesIn(texts)) {
      isEmpty = false;
      if (typeof replayed === "string") {
        const code = replayed === "newer" ? "result-newer" : "result-damaged";
        remarks.push({ code, values: place, source });
        continue;
      }
      for (const result of resultsOfCode(replayed)) {
        const earlier = met.get(result.id);
        if (!earlier) {
          met.set(result.id, { result, names: new Set([result.name]), line: place.line });
          continue;
        }
        const names = { name: nameIn(result), earlier: nameIn(earlier.result) };
        const values = { ...place, ...names, first: earlier.line };
        if (!result.seat) remarks.push({ code: "result-repeated", values, source });
        // The old name comes again where a reply quotes the first mail.
        const isQuoted = earlier.names.has(result.name) && result.name !== earlier.result.name;
        if (!isQuoted && supersedes(result, earlier.result)) earlier.result = result;
        earlier.names.add(result.name);
      }
      await tell?.(met.size);
    }
    if (isEmpty && source && !isPart) remarks.push({ code: "no-results", source });
  }
  return { results: [...met.values()].map(({ result }) => result), remarks };
}

export interface Intake {
  /** How many results are new, or have got further, or have a corrected name. */
  readonly added: number;
  /** How many were here already. */
  readonly known: number;
  /** The ids of the classes that they belong to. */
  readonly classes: readonly string[];
  /** The id of the first one's assignment. */
  readonly assignment?: string;
  readonly remarks: readonly Remark[];
}

export interface Where {
  /** The class for a result whose assignment no class has. */
  readonly home: string;
  /** The teacher did not choose that class, so another whose roster has the name comes first. */
  readonly isGuess?: boolean;
}

function classFor(result: Result, all: readonly Class[], { home, isGuess }: Where): string {
  const owner =
    all.find(({ received }) => received.has(result.id)) ??
    all.find(
      ({ assignments, removed }) =>
        assignments.get(result.assignment)?.homework && !removed.has(result.assignment),
    );
  if (owner || !isGuess) return owner?.id ?? home;
  const listing = all.filter(({ roster }) => rosterMatcher(roster)(result.name));
  return listing.some(({ id }) => id === home) ? home : (listing[0]?.id ?? home);
}

/** Adds each result to the class that set its homework. One that is there already changes nothing. */
export async function addResults(
  ports: ClassPorts,
  { results, remarks }: Reading,
  where: Where,
): Promise<Intake> {
  const all = await readClasses(ports.store);
  const news = new Map<string, ClassEvent[]>();
  for (const result of results) {
    const id = classFor(result, all, where);
    const events = news.get(id) ?? [];
    const known = all.find((other) => other.id === id)?.received.get(result.id);
    if (!known || supersedes(result, known)) events.push({ type: "result.received", result });
    news.set(id, events);
  }
  for (const [id, events] of news) if (events.length > 0) await changeClass(ports, id, ...events);
  const added = [...news.values()].flat().length;
  const [classes, assignment] = [[...news.keys()], results[0]?.assignment];
  return { added, known: results.length - added, classes, assignment, remarks };
}

/** The one way in for result codes. Throws an InputError if the texts hold none. */
export async function takeIn(
  ports: ClassPorts,
  sources: readonly Source[],
  where: Where,
  tell?: Progress,
): Promise<Intake> {
  const reading = await readResults(sources, tell);
  if (reading.results.length + reading.remarks.length === 0) throw new InputError("no-results");
  return addResults(ports, reading, where);
}
