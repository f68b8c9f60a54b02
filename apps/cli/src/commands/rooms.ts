import { InputError, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import { admission, type Greeting, isAsking, parseJoinLink, roomSession } from "@hangman/rooms";
import { keepRoomReports, perform, type RoomView } from "@hangman/session";
import type { Invocation } from "../arguments/invocation.ts";
import type { Options } from "../arguments/options.ts";
import { printView } from "../line/json.ts";
import { print, warn } from "../line/output.ts";
import type { LocalGame } from "../local-game.ts";
import { orderOf, type RoomSeat } from "../room-seat.ts";
import { siteOf } from "../server-address.ts";
import { homeFolder } from "../storage/ports.ts";
import { isInUse, newToken, SeatFile } from "../storage/seats.ts";
import { isFullScreen, openGame } from "./play.ts";

async function seatFile(options: Options, command: unknown): Promise<SeatFile> {
  return new SeatFile(options["no-save"] ? null : await homeFolder(), command);
}

/** Throws the reason why there is no seat. */
async function enter(
  game: LocalGame,
  site: string,
  greeting: Greeting,
): Promise<[RoomSeat, RoomView]> {
  const pause = (later: () => void): unknown => setTimeout(later, 500 + Math.random() * 1000);
  const session = await roomSession({ site, greeting, pause });
  const first = await perform(session);
  if (isAsking(first) && game.options.json) printView(first, first.feedback);
  else if (isAsking(first)) print(say("room-asked"));
  const { room, feedback } = await admission(session);
  if (!room) throw new InputError(feedback ?? notice("room-unreachable"));
  return [{ session, site, token: greeting.token }, room];
}

async function sitDown(game: LocalGame, seat: RoomSeat): Promise<void> {
  const { session } = seat;
  game.session = session;
  const reportsKept = keepRoomReports(session, game.ports.journal, (it) => game.warn(it));
  if (isFullScreen(game.options)) await (await import("../screen/room.ts")).playRoom(game, seat);
  else await (await import("../line/room.ts")).playRoomByLines(game, seat);
  const view = session.view();
  session.stop();
  await reportsKept();
  for (const warning of game.takeWarnings(view)) warn(say(warning));
  const isCutOff = view.room?.connection === "ended" && view.room.state !== "closed";
  if (isCutOff && view.feedback) throw new InputError(view.feedback);
}

export async function join({ operands, options }: Invocation): Promise<void> {
  const { code, ...link } = parseJoinLink(operands.join(" "));
  const site = await siteOf(options.server ?? link.site, "join");
  const [name] = options.name ?? [];
  if (!name && !link.token)
    throw new InputError("room-needs-option", { command: "join", name: "name" });
  const game = await openGame(options);
  // Not by the server's address: with Redis, any server will do.
  const file = await seatFile(options, [code, name?.toLowerCase()]);
  const token = link.token ?? file.read()?.token ?? newToken();
  if (!link.token && !file.keep(token, code)) game.warn(notice("room-seat-not-kept"));
  const [seat] = await enter(game, site, { token, code, name, pass: link.pass });
  await sitDown(game, seat);
}

/** The list may have been corrected meanwhile. A match that has begun keeps its words. */
async function rereadList(game: LocalGame, { session }: RoomSeat, room: RoomView): Promise<void> {
  if (room.state !== "lobby") return game.warn(notice("room-words-kept"));
  session.renew(await orderOf(game, (remark) => game.warn(remark)));
  const { feedback } = await perform(session);
  if (feedback) throw new InputError(feedback);
}

/** The room that the same command left unfinished, unless its host is still there. */
async function returnTo(game: LocalGame, site: string, file: SeatFile): Promise<RoomSeat | null> {
  const kept = file.read();
  if (!kept || isInUse(kept)) return null;
  const { token, code } = kept;
  const [seat, room] = await enter(game, site, { token, code }).catch(() => []);
  if (!seat || !room) return null;
  if (room.state === "finished") {
    await keepRoomReports(seat.session, game.ports.journal, (it) => game.warn(it))();
    seat.session.stop();
    return null;
  }
  file.keep(token, code);
  warn(say("room-returned"));
  if (game.options.words !== undefined) await rereadList(game, seat, room);
  return seat;
}

async function openRoom(game: LocalGame, site: string, file: SeatFile): Promise<RoomSeat> {
  const order = await orderOf(game, (remark) => game.warn(remark));
  const [name] = game.options.name ?? [];
  const [token, hostKey] = [newToken(), process.env.HANGMAN_HOST_KEY];
  const [seat, { code }] = await enter(game, site, { token, order, name, hostKey });
  if (!file.keep(token, code)) game.warn(notice("room-seat-not-kept"));
  return seat;
}

export async function host({ options }: Invocation): Promise<void> {
  const site = await siteOf(options.server, "host");
  if (options.length === "ask") throw new InputError("match-length-ask");
  const game = await openGame(options);
  if (options.advice) game.warn(notice("room-plain-rules"));
  const file = await seatFile(options, options);
  await sitDown(game, (await returnTo(game, site, file)) ?? (await openRoom(game, site, file)));
}
