import { alphabetFor, guessingChart, parseShape, wordsShaped } from "@hangman/engine";
import { newLogId } from "@hangman/journal";
import { MAX_SAVED_RIVALS, textsOf } from "../dealing/words.ts";
import { type Draft, opened } from "../flow/facts.ts";
import { advanced, type GuessingPlay } from "../flow/play.ts";
import type { OwnList, Ports } from "../ports.ts";
import { missLimit, type Settings } from "../settings.ts";
import type { Knowledge } from "../solver/port.ts";
import type { Opener } from "./opener.ts";

async function chosenList(ports: Ports, { list }: Settings): Promise<OwnList | undefined> {
  return list === undefined ? undefined : ports.openList(list);
}

/** What the solver works with outside a round: the language or the list of the settings. */
export async function knowledgeFor(
  ports: Ports,
  settings: Settings,
): Promise<Knowledge & { readonly title: string | null }> {
  const list = await chosenList(ports, settings);
  const lang = list?.lang ?? settings.lang;
  const words = list && textsOf(list.entries);
  return { lang, letters: alphabetFor(lang, words).letters, words, title: list?.title ?? null };
}

export async function askForShape({ ports, settings }: Opener): Promise<Draft> {
  const list = (await chosenList(ports, settings))?.title ?? null;
  return { fact: { type: "shape.asked", shown: { list } } };
}

export async function startGuessing({ ports, settings }: Opener, typed: string): Promise<Draft> {
  const shape = parseShape(typed);
  const { lang, words, title } = await knowledgeFor(ports, settings);
  const id = newLogId("guessing", ports.now(), ports.random);
  const log = { id, records: [], state: guessingChart.initial() };
  const empty: GuessingPlay = { kind: "guessing", log, words };
  const started = {
    type: "guessing.started",
    shape,
    lang,
    // It asks for ß or á by itself if the player turns out to count it as a letter of its own.
    letters: alphabetFor(lang, words, true).letters,
    maxMisses: missLimit(settings.misses, shape),
    list: title ?? undefined,
    rivals: words && wordsShaped(shape, words).slice(0, MAX_SAVED_RIVALS.evil),
  } as const;
  return opened(advanced(empty, started, ports.now()));
}
