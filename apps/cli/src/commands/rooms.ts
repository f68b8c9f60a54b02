import { InputError, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Greeting, type Order, orderFor, parseJoinLink, roomSession } from "@hangman/rooms";
import { DEFAULT_SETTINGS, perform, type RoomView, type Session } from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import { type Options, rulesIn } from "../arguments/options.ts";
import { warn } from "../line/output.ts";
import type { LocalGame } from "../local-game.ts";
import { siteOf } from "../server-address.ts";
import { homeFolder } from "../storage/ports.ts";
import { isInUse, newToken, SeatFile } from "../storage/seats.ts";
import { isFullScreen, openGame } from "./play.ts";

async function seatFile(options: Options, command: unknown): Promise<SeatFile> {
  return new SeatFile(options["no-save"] ? null : await homeFolder(), command);
}

/** Throws the reason why there is no seat. */
async function enter(site: string, greeting: Greeting): Promise<[Session, RoomView]> {
  const pause = (later: () => void): unknown => setTimeout(later, 500 + Math.random() * 1000);
  const session = await roomSession({ site, greeting, pause });
  const { room, feedback } = await perform(session);
  if (!room) throw new InputError(feedback ?? notice("room-unreachable"));
  return [session, room];
}

async function sitDown(game: LocalGame, session: Session, site: string): Promise<void> {
  game.session = session;
  if (isFullScreen(game.options)) await (await import("../screen/room.ts")).playRoom(game, site);
  else await (await import("../line/room.ts")).playRoomByLines(game, site);
  const { room, feedback } = session.view();
  session.stop();
  const isCutOff = room?.connection === "ended" && room.state !== "closed";
  if (isCutOff && feedback) throw new InputError(feedback);
}

export async function join({ operands, options }: Invocation): Promise<void> {
  const link = parseJoinLink(operands.join(" "));
  const site = await siteOf(options.server ?? link.site, "join");
  const [name] = options.name ?? [];
  if (!name) throw new InputError("room-needs-option", { command: "join", name: "name" });
  const game = await openGame(options);
  // Not by the server's address: with Redis, any server will do.
  const file = await seatFile(options, [link.code, name.toLowerCase()]);
  const token = file.read()?.token ?? newToken();
  if (!file.keep(token, link.code)) game.warn(notice("room-seat-not-kept"));
  const [session] = await enter(site, { token, code: link.code, name });
  await sitDown(game, session, site);
}

/** The room that the same command left unfinished, unless its host is still there. */
async function returnTo(site: string, file: SeatFile): Promise<Session | null> {
  const seat = file.read();
  if (!seat || isInUse(seat)) return null;
  const { token, code } = seat;
  const [session, room] = await enter(site, { token, code }).catch(() => []);
  if (!session || room?.state === "finished") {
    session?.stop();
    return null;
  }
  file.keep(token, code);
  warn(say("room-returned"));
  return session;
}

async function orderOf({ options, ports, settings }: LocalGame): Promise<Order> {
  const { mode = "race", code } = options;
  const rules = rulesIn(options, "room");
  if (code === undefined) return orderFor(ports, settings, mode, rules);
  const challenge = (await import("@hangman/challenge")).parseCode(code);
  return orderFor(
    { ...ports, openList: async () => challenge },
    { ...DEFAULT_SETTINGS, list: code, misses: settings.misses },
    mode,
    { ...challenge.rules, ...rules },
  );
}

async function openRoom(game: LocalGame, site: string, file: SeatFile): Promise<Session> {
  const order = await orderOf(game);
  const [name] = game.options.name ?? [];
  const [token, hostKey] = [newToken(), process.env.HANGMAN_HOST_KEY];
  const [session, { code }] = await enter(site, { token, order, name, hostKey });
  if (!file.keep(token, code)) game.warn(notice("room-seat-not-kept"));
  return session;
}

export async function host({ options }: Invocation): Promise<void> {
  const site = await siteOf(options.server, "host");
  if (options.length === "ask") throw new InputError("match-length-ask");
  const game = await openGame(options);
  const file = await seatFile(options, options);
  await sitDown(game, (await returnTo(site, file)) ?? (await openRoom(game, site, file)), site);
}
