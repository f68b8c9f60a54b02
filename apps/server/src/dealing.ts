import { checkedEntry, cleanText, type DuelRules, InputError, type Setup } from "@hangman/engine";
import { NO_HISTORY } from "@hangman/journal";
import type { Order } from "@hangman/rooms";
import { deckOf, wordsFor } from "@hangman/session";
import { type LoadBank, seededRandom } from "@hangman/words";

export interface Dealt {
  readonly title?: string;
  readonly deck: readonly Setup[];
  readonly duel?: DuelRules;
}

/** The solver would hold up every room while it thinks, so a room has neither advice nor an evil host. */
export async function dealFor(
  { mode, settings, options, list }: Order,
  loadBank: LoadBank,
): Promise<Dealt> {
  const { lang, misses, strictAccents, givesArticles, evil, seed } = settings;
  const { rounds, clues = settings.clues } = options;
  if (mode === "duel")
    return { deck: [], duel: { lang, misses, clues, rounds, strictAccents, givesArticles } };
  if (evil && settings.word === undefined) throw new InputError("room-no-evil");
  const own = {
    title: cleanText(list?.title ?? "") || null,
    entries: list?.entries.map(checkedEntry) ?? [],
  };
  const ports = { loadBank, openList: async () => own };
  const chosen = { ...settings, list: list && "the host's" };
  const { deck, title } = await deckOf(ports, await wordsFor(ports, chosen), {
    settings: chosen,
    options: { ...options, noAdvice: true },
    history: NO_HISTORY,
    random: seed === undefined ? Math.random : seededRandom(seed),
  });
  return { deck, title };
}
