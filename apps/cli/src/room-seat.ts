import { type Notice, notice, pickRules, type RoomMode } from "@hangman/engine";
import { cueSentences } from "@hangman/messages";
import { hostLink, type Order, orderFor, type RoomSession } from "@hangman/rooms";
import { DEFAULT_SETTINGS, type MatchOptions, type RoomView } from "@hangman/session";
import { type Options, rulesIn } from "./arguments/options.ts";
import type { LocalGame } from "./local-game.ts";

/** This terminal's place in a room. */
export interface RoomSeat {
  readonly session: RoomSession;
  readonly site: string;
  readonly token: string;
}

export const movingLink = ({ site, token }: RoomSeat, { code }: RoomView): string =>
  hostLink(site, code, token);

/** The host's `--art` is the whole room's. */
function roomRules(options: Options): MatchOptions {
  return { ...rulesIn(options, "room"), ...(options.art && { picture: options.art }) };
}

/** Tells the host what pupils get who do not hear the words, as a form does. */
export const explainedOrder: typeof orderFor = async (ports, settings, mode, rules, warn) => {
  const order = await orderFor(ports, settings, mode, rules, warn);
  const cues = cueSentences({ ...order.settings, ...order.options }, order.list?.entries, true);
  for (const cue of cues) warn(notice(cue));
  return order;
};

/** What the options of `hangman host` ask for. */
export async function orderOf(game: LocalGame, warn: (remark: Notice) => void): Promise<Order> {
  const { options, ports, settings } = game;
  const { mode = "race", code } = options;
  const rules = roomRules(options);
  if (code === undefined) return explainedOrder(ports, settings, mode, rules, warn);
  const challenge = (await import("@hangman/challenge")).parseCode(code);
  return explainedOrder(
    { ...ports, openList: async () => challenge },
    { ...DEFAULT_SETTINGS, list: code, misses: settings.misses },
    mode,
    { ...challenge.rules, ...rules },
    warn,
  );
}

/** What the room is played by now, for the host to change. */
export function planOf(
  { options, settings }: LocalGame,
  room: RoomView,
): MatchOptions & { mode: RoomMode } {
  const { mode, seconds, survival, advance } = room;
  const chosen = { ...pickRules(settings, "room"), ...roomRules(options) };
  return {
    ...chosen,
    mode,
    survival,
    seconds: seconds ?? undefined,
    advance: advance ?? undefined,
  };
}
