import { destinationOf } from "@hangman/challenge/hand-in";
import { type Notice, patternOf } from "@hangman/engine";
import { nameAt, playerName, reportJson, say } from "@hangman/messages";
import type { RoomView, View } from "@hangman/session";
import { print } from "./output.ts";
import type { Narrator } from "./play.ts";

function noticeJson(notice: Notice): object {
  return { code: notice.code, text: say(notice) };
}

function roundJson({ round, guessing }: View): object | null {
  if (guessing) {
    const { missed, chancesLeft, word } = guessing;
    return { pattern: patternOf(guessing), missed, chancesLeft, word };
  }
  if (!round) return null;
  const { attempts, keys, chancesLeft, word, outcome, clue, category, shownWord } = round;
  const wrong = (kind: string): string[] =>
    attempts.filter((tried) => tried.kind === kind && !tried.hit).map(({ text }) => text);
  return {
    ...{ pattern: patternOf(round), missed: wrong("letter"), chancesLeft, word },
    ...{ outcome, clue, category, wrongAnswers: wrong("answer") },
    ...(shownWord !== null && { shownWord }),
    untried: keys.filter(({ state }) => state === "untried").map(({ letter }) => letter),
  };
}

function matchJson({ match, secondsLeft }: View): object | null {
  if (!match) return null;
  const { position, total, finished, turn, title } = match;
  return {
    ...{ position, total, finished, title, secondsLeft },
    turn: turn === null ? null : nameAt(match, turn),
    players: match.players.map((player) => ({ name: playerName(player), score: player.score })),
  };
}

function roomJson(room: RoomView): object {
  const { code, state, mode, name, isHost, connection, progress } = room;
  // A duel's word is set between two others.
  const stage = state === "setting" ? "between" : state === "closed" ? "finished" : state;
  const hosts = isHost && { asking: room.asking?.map((ask) => ask.name), waitingFor: room.awaited };
  const paused = room.pause !== null;
  return { code, state: stage, mode, name, isHost, connection, progress, paused, ...hosts };
}

export function printView(view: View, notice: Notice | null): void {
  const { screen, id, guessing, report, lengths } = view;
  const object = {
    screen,
    round: roundJson(view),
    match: matchJson(view),
    room: view.room && roomJson(view.room),
    notice: notice && noticeJson(notice),
    id,
    question: guessing?.question,
    lengths: lengths ?? undefined,
    report: report ? reportJson(report, id, report.code) : undefined,
    handIn: report?.code ? destinationOf(view.match?.handIn)?.linkFor(report.code) : undefined,
  };
  print(JSON.stringify(object));
}

/** For bots: one object at the start, and one for each line read or word timed out. */
export const jsonNarrator: Narrator = {
  tell: ({ view, refusal }) =>
    printView(view, refusal ?? view.feedback ?? view.review?.event ?? null),
  asking: (prompt) => ({ prompt: "", silent: true, hidden: prompt === "word" }),
};
