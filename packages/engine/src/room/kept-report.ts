import * as v from "valibot";
import type { Chart } from "../chart.ts";
import { type Infer, Text } from "../schema.ts";
import { ROOM_MODES } from "./events.ts";

const figure = v.number();
const Player = v.object({
  ...{ seat: figure, name: Text, score: figure, played: figure, won: figure },
  ...{ misses: figure, helped: figure, points: v.array(v.nullable(figure)) },
});
const Word = v.object({
  ...{ text: Text, played: figure, won: figure, misses: figure },
  mistakes: v.array(v.object({ text: Text, isWhole: v.boolean(), count: figure })),
});

/** What a host keeps of a match. The moves are the server's, and go when the room does. */
export type RoomReported = Infer<typeof RoomReported>;
export const RoomReported = v.object({
  type: v.literal("room.reported"),
  code: Text,
  mode: v.picklist(ROOM_MODES),
  title: v.nullable(Text),
  players: v.array(Player),
  words: v.array(Word),
});

/** A later report corrects an earlier one, as when a player is let back in after the end. */
export const keptReportChart: Chart<RoomReported, RoomReported> = {
  initial: () => ({
    type: "room.reported",
    code: "",
    mode: "race",
    title: null,
    players: [],
    words: [],
  }),
  step: (_, reported) => reported,
  whyRefused: () => null,
};
