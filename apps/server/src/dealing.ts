import { checkedEntry, cleanText, InputError, pickRules, type RoomRules } from "@hangman/engine";
import { NO_HISTORY } from "@hangman/journal";
import type { Order } from "@hangman/rooms";
import { deckOf, duelRules, Settings, wordsFor } from "@hangman/session";
import { type LoadBank, seededRandom } from "@hangman/words";
import * as v from "valibot";

/** The solver would hold up every room while it thinks, so a room has neither advice nor an evil host. */
export async function dealFor(
  { mode, settings: asked, options, list }: Order,
  loadBank: LoadBank,
): Promise<RoomRules> {
  const settings = { ...v.parse(Settings, asked), ...pickRules(options) };
  const { evil, seed } = settings;
  const { seconds, survival, advance } = options;
  const rules = { mode, lang: asked.lang, seconds, survival, advance };
  if (mode === "duel")
    return {
      ...rules,
      deck: [],
      duel: { ...duelRules(settings, options), picture: options.picture },
    };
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
  return { ...rules, deck, title };
}
