import { assertEvent, assign, initialTransition, type SnapshotFrom, setup } from "xstate";
import { type Chart, stepChart } from "../chart.ts";
import { HOST, type RoomEvent } from "./events.ts";
import { refusalOf } from "./refusal.ts";
import { asked, askWithdrawn, granted, left, opened, renewed, seated } from "./seating.ts";
import { boardsOf, isOpen, isShared, type RoomProgress, withSeat } from "./seats.ts";
import { nextTurn, setterCalled, setterPassed, totalWords, withoutSetter } from "./turns.ts";
import { closed, dealt, movedAlone, movedTogether, unheard } from "./words.ts";

const STAGES = ["playing", "between", "setting", "lobby", "finished", "closed"] as const;
/** What the modes' states have in common. */
export type Stage = (typeof STAGES)[number];

const later = (time: number | null, by: number): number | null =>
  time === null ? null : time + by;

/** `refusalOf` has a rule for each event, and the guards give those rules their names. */
const passes = ({ context, event }: { context: RoomProgress; event: RoomEvent }): boolean =>
  refusalOf(context, event) === null;

const room = setup({
  types: {
    context: {} as RoomProgress,
    events: {} as RoomEvent,
    tags: {} as Stage | "turns" | "running" | "paused" | "unattended",
  },
  guards: {
    isNameValid: passes,
    hasSeatForName: passes,
    isSeatFree: passes,
    isAsking: passes,
    isSeated: passes,
    isGuest: passes,
    isReadyForWord: passes,
    isSettersTurn: passes,
    boardAccepts: passes,
    restsOnVoice: passes,
    isDuel: ({ context }) => context.rules.duel !== undefined,
    isTogether: ({ context }) => isShared(context),
    isWordOver: ({ context }) => !boardsOf(context).some(isOpen),
    isLastWordOver: ({ context }) => context.position >= totalWords(context),
    isEveryoneOut: ({ context }) =>
      context.rules.survival === true &&
      boardsOf(context).every(({ match }) => match.matches("finished")),
    isHostBack: ({ context }) => context.seats[HOST]?.awaySince === null,
  },
  actions: {
    open: assign(({ event }) => {
      assertEvent(event, "room.opened");
      return opened(event);
    }),
    renew: assign(({ context: { seats, rules }, event }) => {
      assertEvent(event, "match.renewed");
      const { type: _, at, mode, lang = rules.lang, deck = [], ...rest } = event;
      return renewed(seats, mode ? { mode, lang, deck, ...rest } : { ...rules, deck }, at);
    }),
    seat: assign(({ context, event }) => {
      if (event.type === "ask.granted")
        return { ...granted(context, event.key, event.at), activeAt: event.at };
      assertEvent(event, "seat.taken");
      return { ...seated(context, event, null), activeAt: event.at };
    }),
    noteAsk: assign(({ context, event }) => {
      assertEvent(event, ["seat.asked", "ask.refused"]);
      return "name" in event ? asked(context, event) : askWithdrawn(context, event.key);
    }),
    markSeat: assign(({ context, event }) => {
      assertEvent(event, ["seat.left", "seat.returned", "seat.removed"]);
      const marks = {
        "seat.left": { awaySince: event.at },
        "seat.returned": { awaySince: null },
        "seat.removed": { isRemoved: true },
      };
      return withSeat(context, event.seat, marks[event.type]);
    }),
    setDoor: assign(({ event }) => {
      assertEvent(event, "door.set");
      return { isLocked: event.isLocked };
    }),
    begin: assign({ startedAt: ({ event }) => event.at }),
    end: assign({ seatsAtEnd: ({ context }) => context.seats.length }),
    deal: assign(({ context, event }) => {
      const next = context.rules.deck[context.position];
      return next ? dealt(context, next, event.at) : {};
    }),
    callSetter: assign(({ context }) => setterCalled(context)),
    passSetter: assign(({ context }) => setterPassed(context)),
    dealSetWord: assign(({ context, event }) => {
      assertEvent(event, "word.set");
      const change = dealt(context, event.setup, event.at, event.seat);
      return { ...change, setters: withoutSetter(context) };
    }),
    playAlone: assign(({ context, event }) => {
      assertEvent(event, "move.made");
      return { ...movedAlone(context, event.seat, event.move), activeAt: event.at };
    }),
    playTogether: assign(({ context, event }) => {
      assertEvent(event, "move.made");
      return { ...movedTogether(context, event.seat, event.move), activeAt: event.at };
    }),
    cueOtherwise: assign(({ context }) => unheard(context)),
    passTurn: assign({ turn: ({ context }) => nextTurn(context) }),
    closeWord: assign(({ context, event }) =>
      closed(context, event.type === "word.closed" && event.cause === "time"),
    ),
    /** Runs the clock for as long as a rule says, if the host has chosen that rule. */
    setClock: assign(({ context, event }, rule: "seconds" | "advance" | null) => {
      const seconds = rule && context.rules[rule];
      const dueAt = seconds ? (context.pausedAt ?? event.at) + seconds * 1000 : null;
      return { dueAt, activeAt: event.at };
    }),
    stopClock: assign(({ context: { seats, activeAt }, event }) => ({
      pausedAt: Math.max(seats[HOST]?.awaySince ?? event.at, activeAt),
    })),
    startClock: assign(({ context: { dueAt, pausedAt }, event: { at } }) => ({
      ...{ dueAt: later(dueAt, at - (pausedAt ?? at)), pausedAt: null, activeAt: at },
    })),
    giveTimeBack: assign(({ context, event }) => {
      assertEvent(event, "server.recovered");
      const { dueAt, pausedAt, activeAt } = context;
      const change = left(context, event.seats, event.at);
      if (dueAt === null || pausedAt !== null) return change;
      const lost = event.at - Math.max(event.since, activeAt);
      return { ...change, dueAt: dueAt + lost, activeAt: event.at };
    }),
  },
});

const clockBy = <const Rule>(params: Rule) => ({ type: "setClock", params }) as const;
const when = <const Guard, const Action>(guard: Guard, actions: Action) =>
  ({ guard, actions }) as const;

/** A word is in play until every board is over, its time is up or the host skips it. */
const playing = <const Moves>(moves: Moves) =>
  ({
    tags: "playing",
    entry: clockBy("seconds"),
    exit: "closeWord",
    on: {
      ...moves,
      "voice.failed": when("restsOnVoice", "cueOtherwise"),
      "word.closed": "between",
    },
    always: { guard: "isWordOver", target: "between" },
  }) as const;

const between = <const Next>(next: Next) =>
  ({
    tags: "between",
    entry: clockBy("advance"),
    on: { "word.called": { guard: "isReadyForWord", ...next } },
    always: [
      { guard: "isLastWordOver", target: "#finished" },
      { guard: "isEveryoneOut", target: "#finished" },
    ],
  }) as const;

/** Seats round a deck. Each board in it is a match, run by the match's own machine. */
export const roomMachine = room.createMachine({
  id: "room",
  initial: "unopened",
  // A value, because `transition` would call a function again for every event.
  context: opened({ type: "room.opened", at: 0, key: "", mode: "race", lang: "en", deck: [] }),
  states: {
    unopened: { on: { "room.opened": { target: "open", ...when("isNameValid", "open") } } },
    open: {
      initial: "lobby",
      on: {
        "seat.taken": when("hasSeatForName", "seat"),
        "seat.asked": when("isSeatFree", "noteAsk"),
        "ask.granted": when("isAsking", "seat"),
        "ask.refused": when("isAsking", "noteAsk"),
        "seat.left": when("isSeated", "markSeat"),
        "seat.returned": when("isSeated", "markSeat"),
        "seat.removed": when("isGuest", "markSeat"),
        "door.set": { actions: "setDoor" },
        "server.recovered": { actions: "giveTimeBack" },
      },
      states: {
        lobby: {
          tags: "lobby",
          on: {
            "word.called": { target: "match", ...when("isReadyForWord", "begin") },
            "match.renewed": { actions: "renew" },
            "match.ended": "finished",
          },
        },
        match: {
          type: "parallel",
          on: { "match.ended": "finished" },
          states: {
            mode: {
              initial: "starting",
              states: {
                starting: {
                  always: [
                    { guard: "isDuel", target: "duel", actions: "callSetter" },
                    { guard: "isTogether", target: "together", actions: "deal" },
                    { target: "race", actions: "deal" },
                  ],
                },
                race: {
                  initial: "playing",
                  states: {
                    playing: playing({ "move.made": when("boardAccepts", "playAlone") }),
                    between: between({ target: "playing", actions: "deal" }),
                  },
                },
                together: {
                  initial: "playing",
                  states: {
                    playing: {
                      ...playing({
                        "move.made": when("boardAccepts", "playTogether"),
                        "turn.passed": { actions: "passTurn" },
                      }),
                      tags: ["playing", "turns"],
                    },
                    between: between({ target: "playing", actions: "deal" }),
                  },
                },
                duel: {
                  initial: "setting",
                  states: {
                    setting: {
                      tags: ["setting", "turns"],
                      entry: clockBy(null),
                      on: {
                        "word.set": { target: "playing", ...when("isSettersTurn", "dealSetWord") },
                        "turn.passed": { actions: "passSetter" },
                      },
                      always: { guard: "isLastWordOver", target: "#finished" },
                    },
                    playing: playing({ "move.made": when("boardAccepts", "playAlone") }),
                    between: between({ target: "setting", actions: "callSetter" }),
                  },
                },
              },
            },
            clock: {
              initial: "running",
              states: {
                running: {
                  tags: "running",
                  on: { "room.paused": "paused", "host.missed": "unattended" },
                },
                paused: {
                  tags: "paused",
                  entry: "stopClock",
                  exit: "startClock",
                  on: { "room.resumed": "running" },
                },
                unattended: {
                  tags: "unattended",
                  entry: "stopClock",
                  exit: "startClock",
                  always: { guard: "isHostBack", target: "running" },
                },
              },
            },
          },
        },
        finished: {
          id: "finished",
          tags: "finished",
          entry: ["end", clockBy(null)],
          on: { "match.renewed": { target: "lobby", actions: "renew" }, "room.closed": "#closed" },
        },
      },
    },
    closed: { id: "closed", tags: "closed" },
  },
});

/** It holds the deck and every board, so each seat is given `seatViewOf` instead. */
export type Room = SnapshotFrom<typeof roomMachine>;

export function stageOf(room: Room): Stage | "unopened" {
  return STAGES.find((stage) => room.hasTag(stage)) ?? "unopened";
}

export const roomChart: Chart<Room, RoomEvent> = {
  initial: () => initialTransition(roomMachine)[0],
  step: stepChart,
  whyRefused: ({ context }, event) => refusalOf(context, event),
};
