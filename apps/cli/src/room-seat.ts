import { type Notice, pickRules, type RoomMode } from "@hangman/engine";
import { hostLink, type Order, orderFor, type RoomSession } from "@hangman/rooms";
import { DEFAULT_SETTINGS, type MatchOptions, type RoomView } from "@hangman/session";
import { rulesIn } from "./arguments/options.ts";
import type { LocalGame } from "./local-game.ts";

/** This terminal's place in a room. */
export interface RoomSeat {
  readonly session: RoomSession;
  readonly site: string;
  readonly token: string;
}

export const movingLink = ({ site, token }: RoomSeat, { code }: RoomView): string =>
  hostLink(site, code, token);

/** What the options of `hangman host` ask for. */
export async function orderOf(game: LocalGame, warn: (remark: Notice) => void): Promise<Order> {
  const { options, ports, settings } = game;
  const { mode = "race", code } = options;
  const rules = rulesIn(options, "room");
  if (code === undefined) return orderFor(ports, settings, mode, rules, warn);
  const challenge = (await import("@hangman/challenge")).parseCode(code);
  return orderFor(
    { ...ports, openList: async () => challenge },
    { ...DEFAULT_SETTINGS, list: code, misses: settings.misses },
    mode,
    { ...challenge.rules, ...rules },
    warn,
  );
}

export type Plan = MatchOptions & { readonly mode: RoomMode };

/** What the room is played by now, for the host to change. */
export function planOf({ options, settings }: LocalGame, room: RoomView): Plan {
  const { mode, seconds, survival, advance } = room;
  const chosen = { ...pickRules(settings, "room"), ...rulesIn(options, "room") };
  return {
    ...chosen,
    mode,
    survival,
    seconds: seconds ?? undefined,
    advance: advance ?? undefined,
  };
}
