import type { Match } from "../match/machine.ts";
import { byMerit, type PlayerReport, type Report, reportOf } from "../match/report.ts";
import { type MatchView, matchViewOf, type Standing } from "../match/view.ts";
import type { Room } from "./machine.ts";
import { isPlayer, isShared, type RoomBoard, type Seat, type Share } from "./seats.ts";

type Figures = Pick<Report, "words" | "players">;

// Each seat's view needs everyone's score, and a whole class may ask at once.
const reports = new WeakMap<Room, Report>();
const views = new WeakMap<Match, MatchView>();

const sumOf = (shares: readonly Share[], figure: Exclude<keyof Share, "word">): number =>
  shares.reduce((sum, share) => sum + Number(share[figure]), 0);

function settled(room: Room, { match, before }: RoomBoard): MatchView {
  const counted = room.hasTag("playing") ? (before ?? match) : match;
  const view = views.get(counted) ?? matchViewOf(counted);
  views.set(counted, view);
  return view;
}

const playersIn = ({ context }: Room): [number, Seat][] =>
  [...context.seats.entries()].filter(([, seat]) => isPlayer(seat));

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
  const figures = isShared(context) ? sharedFigures : ownFigures;
  const { words, players } = figures(room, playersIn(room));
  const ranked = players.toSorted(byMerit);
  const title = context.rules.title ?? null;
  const report = { title, finished: room.hasTag("finished"), players: ranked, words };
  reports.set(room, report);
  return report;
}

/** The report's players, without the work of adding up each word. */
export function roomStandings(room: Room): readonly Standing[] {
  if (isShared(room.context)) return roomReport(room).players;
  return playersIn(room)
    .flatMap(([seat, { board }]) => settled(room, board).players.map((own) => ({ ...own, seat })))
    .sort(byMerit);
}
