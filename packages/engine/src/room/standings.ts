import { type PlayerReport, type Report, reportOf } from "../match/report.ts";
import { type MatchView, matchViewOf } from "../match/view.ts";
import type { Room } from "./machine.ts";
import { isPlayer, isShared, type RoomBoard, type Seat, type Share } from "./seats.ts";

type Figures = Pick<Report, "words" | "players">;

const reports = new WeakMap<Room, Report>();

const sumOf = (shares: readonly Share[], figure: Exclude<keyof Share, "word">): number =>
  shares.reduce((sum, share) => sum + Number(share[figure]), 0);

function settled(room: Room, { match, before }: RoomBoard): MatchView {
  return matchViewOf(room.hasTag("playing") ? (before ?? match) : match);
}

function ownFigures(room: Room, seats: readonly [number, Seat][]): Figures {
  const { words, players } = reportOf(seats.map(([, { board }]) => settled(room, board)));
  const places = new Map(seats.map(([place, { name }]) => [name, place]));
  return { words, players: players.map((own) => ({ ...own, seat: places.get(own.name) ?? 0 })) };
}

/** A team scores a point for each letter that it reveals, also in a word that is left unfinished. */
function sharedFigures(room: Room, seats: readonly [number, Seat][]): Figures {
  const board = settled(room, room.context.shared);
  const finished = reportOf([board]).words;
  const all = seats.flatMap(([, { shares }]) => shares);
  const unfinished = [...new Set(room.hasTag("playing") ? [] : all.map(({ word }) => word))]
    .filter((text) => !finished.some((word) => word.text === text))
    .map((text) => {
      const own = all.filter(({ word }) => word === text);
      return { text, played: 0, won: 0, misses: sumOf(own, "misses"), mistakes: [] };
    });
  const words = [...finished, ...unfinished];
  const players = seats.map(([seat, { name, shares }]): PlayerReport => {
    const had = board.results.filter(({ word }) => shares.some((share) => share.word === word));
    const pointsOn = (text: string): number | null => {
      const own = shares.filter(({ word }) => word === text);
      return own.length > 0 ? sumOf(own, "points") : null;
    };
    return {
      ...{ seat, name: name ?? "", score: sumOf(shares, "points") },
      ...{ played: had.length, won: had.filter(({ won }) => won).length },
      ...{ misses: sumOf(shares, "misses"), helped: sumOf(shares, "helped") },
      points: words.map(({ text }) => pointsOn(text)),
    };
  });
  return { words, players };
}

/** Everyone's score, the best first, and the words that are over for all. `seat` is the place in the room. */
export function roomReport(room: Room): Report {
  const known = reports.get(room);
  if (known) return known;
  const { context } = room;
  const seats = [...context.seats.entries()].filter(([, seat]) => isPlayer(seat));
  const { words, players } = (isShared(context) ? sharedFigures : ownFigures)(room, seats);
  const ranked = players.toSorted(
    (one, other) => other.score - one.score || other.won - one.won || one.misses - other.misses,
  );
  const title = context.rules.title ?? null;
  const report = { title, finished: room.hasTag("finished"), players: ranked, words };
  reports.set(room, report);
  return report;
}
