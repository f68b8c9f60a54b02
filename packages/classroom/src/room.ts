import type { Report, RoomMode } from "@hangman/engine";
import type { ClassEvent, Mark } from "./events.ts";

/**
 * A room's report as an assignment with its results. The host has no pupil's moves, so the misses
 * are known for each pupil and for each word, but not for one pupil's word.
 */
export function roomEvents(id: string, report: Report, mode: RoomMode, lang: string): ClassEvent[] {
  const { players } = report;
  const words = report.words.filter(({ played }) => played > 0);
  const shared = { assignment: id, title: report.title ?? undefined, lang, total: words.length };
  const results = players.map(({ seat, name, points, score, misses, helped }): ClassEvent => {
    const marks = report.words.flatMap(({ text: word, played, won }, at): Mark[] => {
      const own = points[at] ?? null;
      // On a shared board a word is won or lost for all who had it.
      const isWon = mode === "race" ? Number(own) > 0 : won > 0;
      return own === null || played === 0 ? [] : [{ word, won: isWon, points: own, misses: 0 }];
    });
    const result = { ...shared, id: `${id}-${seat}`, name, marks, sums: { score, misses, helped } };
    return { type: "result.received", result };
  });
  return [...results, { type: "room.added", id, words }];
}
