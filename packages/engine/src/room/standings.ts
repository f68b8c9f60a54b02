import { type PlayerReport, type Report, reportOf } from "../match/report.ts";
import { matchViewOf } from "../match/view.ts";
import type { Room } from "./machine.ts";
import { isPlayer, isShared, type RoomBoard } from "./seats.ts";

const reports = new WeakMap<Room, Report>();

/**
 * Everyone's score, the best first, and the words that are over for all. On a shared board a
 * player scores a point for each letter that they reveal. `seat` is the place in the room.
 */
export function roomReport(room: Room): Report {
  const known = reports.get(room);
  if (known) return known;
  const { context } = room;
  const settled = ({ match, before }: RoomBoard): ReturnType<typeof matchViewOf> =>
    matchViewOf(room.matches("playing") ? (before ?? match) : match);
  const seats = [...context.seats.entries()].filter(([, seat]) => isPlayer(seat));
  const report = reportOf(
    isShared(context) ? [settled(context.shared)] : seats.map(([, { board }]) => settled(board)),
  );
  const players = seats.map(([place, { name, revealed }]): PlayerReport => {
    const own = report.players.find(
      (player) => isShared(context) || player.name === name,
    ) as PlayerReport;
    return { ...own, seat: place, name: name ?? "", ...(isShared(context) && { score: revealed }) };
  });
  players.sort(
    (one, other) => other.score - one.score || other.won - one.won || one.misses - other.misses,
  );
  const whole = {
    ...report,
    title: context.rules.title ?? null,
    finished: room.matches("finished"),
    players,
  };
  reports.set(room, whole);
  return whole;
}
