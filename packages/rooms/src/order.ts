import {
  CLASS_RULES,
  InputError,
  type Notice,
  notice,
  overridesIn,
  type RoomMode,
} from "@hangman/engine";
import {
  changedSettings,
  type MatchOptions,
  NO_FILTERS,
  type Ports,
  type Settings,
  shuffled,
  wordsFor,
} from "@hangman/session";
import { MAX_MESSAGE_BYTES, MAX_ORDERED_WORDS, type Order } from "./protocol.ts";

/** The host's choices as the server needs them. Of a very long list, a random part is sent, in its order. */
export async function orderFor(
  ports: Pick<Ports, "loadBank" | "openList" | "random">,
  settings: Settings,
  mode: RoomMode,
  asked: MatchOptions,
  warn: (remark: Notice) => void,
): Promise<Order> {
  const options = { ...CLASS_RULES, ...asked };
  // Only what differs from the defaults, so that the server need not know a rule that is not used.
  const sent = (chosen: Settings): Order["settings"] => {
    const { lang, word, clue, seed } = chosen;
    return {
      ...changedSettings({ ...chosen, ...overridesIn(asked), list: undefined }),
      lang,
      word,
      clue,
      seed,
    };
  };
  if (settings.list === undefined || mode === "duel") {
    return { mode, options, settings: sent(settings) };
  }
  const { pool, list, lang, rules } = await wordsFor(ports, settings);
  const kept = new Set(shuffled(pool, ports.random).slice(0, MAX_ORDERED_WORDS));
  const entries = pool.filter((entry) => kept.has(entry));
  const order = {
    mode,
    options,
    settings: sent({ ...settings, ...NO_FILTERS, lang, ...rules }),
    list: { title: list?.title ?? null, entries },
  };
  // An escape such as %C3 stands for one byte. The rest of a greeting needs far less than is kept free.
  const bytes = encodeURI(JSON.stringify(order)).replace(/%../g, "x").length;
  if (bytes > MAX_MESSAGE_BYTES - 4096)
    throw new InputError("room-list-too-big", { max: MAX_MESSAGE_BYTES / 1024 });
  if (entries.length < pool.length)
    warn(notice("room-list-cut", { count: pool.length, max: MAX_ORDERED_WORDS }));
  return order;
}
