import { assertEvent, assign, initialTransition, type SnapshotFrom, setup } from "xstate";
import { type Chart, stepChart } from "../chart.ts";
import { closed, dealt, moved, opened, passed, renewed, seated, withSeat } from "./changes.ts";
import type { RoomEvent } from "./events.ts";
import { refusalOf } from "./refusal.ts";
import {
  boardsOf,
  isOpen,
  isPlayer,
  isShared,
  nextTurn,
  type RoomProgress,
  totalWords,
} from "./seats.ts";

/** Once somebody has finished, nobody waits for those who are away. A lone sleeper keeps their board. */
function isWordOver(room: RoomProgress): boolean {
  if (isShared(room)) return !isOpen(room.shared);
  const boards = room.seats.filter((seat) => isPlayer(seat) && seat.board.before !== null);
  const open = boards.filter(({ board }) => isOpen(board));
  return open.every(({ isAway }) => isAway) && (open.length === 0 || open.length < boards.length);
}

const room = setup({
  types: { context: {} as RoomProgress, events: {} as RoomEvent },
  guards: {
    isAllowed: ({ context, event }) => refusalOf(context, event) === null,
    mayAskForWord: ({ context, event }) =>
      !!context.rules.duel && refusalOf(context, event) === null,
    isWordOver: ({ context }) => isWordOver(context),
    isLastWordOver: ({ context }) => context.position >= totalWords(context),
    isEveryoneOut: ({ context }) =>
      context.rules.survival === true &&
      boardsOf(context).every(({ match }) => match.matches("finished")),
  },
  actions: {
    open: assign(({ event }) => {
      assertEvent(event, "room.opened");
      return opened(event);
    }),
    seat: assign(({ context, event }, { isPlaying }: { isPlaying: boolean }) => {
      assertEvent(event, "seat.taken");
      return seated(context, event.key, event.name, isPlaying);
    }),
    markSeat: assign(({ context, event }) => {
      assertEvent(event, ["seat.left", "seat.returned", "seat.removed"]);
      const visit = (context.seats[event.seat]?.visit ?? 0) + 1;
      const marks = {
        "seat.left": { isAway: true },
        "seat.returned": { isAway: false, visit },
        "seat.removed": { isRemoved: true },
      };
      return withSeat(context, event.seat, marks[event.type]);
    }),
    setDoor: assign(({ event }) => {
      assertEvent(event, "door.set");
      return { isLocked: event.isLocked };
    }),
    askForWord: assign(({ context, event }) => ({ turn: nextTurn(context), since: event.at })),
    deal: assign(({ context, event }) => {
      if (event.type === "word.set") return dealt(context, event.setup, event.at, event.seat);
      const next = context.rules.deck[context.position];
      return next ? dealt(context, next, event.at) : {};
    }),
    playMove: assign(({ context, event }) => {
      assertEvent(event, "move.made");
      return moved(context, event.seat, event.move, event.at);
    }),
    passTurn: assign(({ context, event }) => passed(context, event.at)),
    closeWord: assign(({ context, event }) => {
      const cause = event.type === "word.closed" ? event.cause : "idle";
      return closed(context, event.type === "match.ended" ? "skip" : cause);
    }),
    notePause: assign({ since: ({ event }) => event.at }),
    renew: assign(({ context, event }) => {
      assertEvent(event, "match.renewed");
      return renewed(context, event.deck, event.at);
    }),
  },
});

const markIfAllowed = { guard: "isAllowed", actions: "markSeat" } as const;

/** People come and go in every state. */
const comingAndGoing = <const IsPlaying extends boolean>(isPlaying: IsPlaying) =>
  ({
    "seat.taken": { guard: "isAllowed", actions: { type: "seat", params: { isPlaying } } },
    "seat.left": markIfAllowed,
    "seat.returned": markIfAllowed,
    "seat.removed": markIfAllowed,
    "door.set": { actions: "setDoor" },
  }) as const;

const calling = [
  { guard: "mayAskForWord", target: "setting", actions: "askForWord" },
  { guard: "isAllowed", target: "playing", actions: "deal" },
] as const;

/** Seats round a deck. Each board in it is a match, run by the match's own machine. */
export const roomMachine = room.createMachine({
  id: "room",
  initial: "unopened",
  // A value, because `transition` would call a function again for every event.
  context: opened({ type: "room.opened", at: 0, key: "", mode: "race", lang: "en", deck: [] }),
  states: {
    unopened: { on: { "room.opened": { target: "lobby", guard: "isAllowed", actions: "open" } } },
    lobby: { on: { ...comingAndGoing(false), "word.called": calling, "match.ended": "finished" } },
    setting: {
      on: {
        ...comingAndGoing(false),
        "word.set": { target: "playing", guard: "isAllowed", actions: "deal" },
        "turn.passed": { actions: "passTurn" },
        "match.ended": "finished",
      },
    },
    playing: {
      on: {
        ...comingAndGoing(true),
        "move.made": { guard: "isAllowed", actions: "playMove" },
        "turn.passed": { actions: "passTurn" },
        "word.closed": { target: "between", actions: "closeWord" },
        "match.ended": { target: "finished", actions: "closeWord" },
      },
      always: { guard: "isWordOver", target: "between", actions: "closeWord" },
    },
    between: {
      entry: "notePause",
      on: { ...comingAndGoing(false), "word.called": calling, "match.ended": "finished" },
      always: [
        { guard: "isLastWordOver", target: "finished" },
        { guard: "isEveryoneOut", target: "finished" },
      ],
    },
    finished: {
      entry: "notePause",
      on: {
        ...comingAndGoing(false),
        "match.renewed": { target: "lobby", actions: "renew" },
        "room.closed": "closed",
      },
    },
    closed: {},
  },
});

/** It holds the deck and every board, so each seat is given `seatViewOf` instead. */
export type Room = SnapshotFrom<typeof roomMachine>;

export const roomChart: Chart<Room, RoomEvent> = {
  initial: () => initialTransition(roomMachine)[0],
  step: stepChart,
  whyRefused: ({ context }, event) => refusalOf(context, event),
};
