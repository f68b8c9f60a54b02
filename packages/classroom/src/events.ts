import { type Infer, Language, RoomReported, ruleSchemas, Text } from "@hangman/engine";
import * as v from "valibot";

/** A homework's box on a server. Its links hold the address, and only the secret reads it. */
export type Box = Infer<typeof Box>;
const Box = v.object({ address: Text, secret: Text });

/** A homework as the teacher set it. Its link is made from this alone. */
export type Homework = Infer<typeof Homework>;
const Homework = v.object({
  id: Text,
  title: Text,
  lang: Language,
  entries: v.array(v.object({ text: Text, clue: v.nullable(Text), category: v.nullable(Text) })),
  rules: v.strictObject(ruleSchemas("challenge")),
  /** The id of the kept list that the words came from. */
  list: v.optional(Text),
  /** What the words were narrowed by. Built-in words have no `list`, and are a draw from these. */
  category: v.optional(Text),
  level: v.optional(v.picklist(["easy", "normal", "hard"])),
  /** The last day for it, as in `2027-01-15`. */
  due: v.optional(v.pipe(v.string(), v.isoDate())),
  box: v.optional(Box),
  /** A form or a mail address. It comes before the box, to which earlier links still lead. */
  handIn: v.optional(Text),
  /** It may only have been looked at. It is kept even so, as its QR code is sent by being shown. */
  isUnsent: v.optional(v.boolean()),
});

/** How one word went. */
export type Mark = Infer<typeof Mark>;
const Mark = v.object({
  word: Text,
  won: v.boolean(),
  misses: v.number(),
  points: v.number(),
  helped: v.optional(v.boolean()),
  mistakes: v.optional(v.array(v.object({ text: Text, isWhole: v.boolean() }))),
});

/** One pupil's try at an assignment. A code is replayed once, as it arrives, and this is kept. */
export type Result = Infer<typeof Result>;
const Result = v.object({
  /** The same for each time that this try is handed in. */
  id: Text,
  assignment: Text,
  title: v.optional(Text),
  lang: Language,
  /** As the pupil typed it. */
  name: Text,
  /** Among several players of one match. */
  seat: v.optional(v.number()),
  /** How often the pupil has changed the name. */
  renamed: v.optional(v.number()),
  /** When it was played, in seconds since 1970. */
  at: v.optional(v.number()),
  /** How many words there were to play. */
  total: v.number(),
  marks: v.array(Mark),
  /** From a room, whose marks do not add up to these. */
  sums: v.optional(v.object({ score: v.number(), misses: v.number(), helped: v.number() })),
});

/** The facts of a class, and its only record. */
export type ClassEvent = Infer<typeof ClassEvent>;
export const ClassEvent = v.variant("type", [
  v.object({ type: v.literal("result.received"), result: Result }),
  /** It follows a room's results, with what the room knew of each word. */
  v.object({ type: v.literal("room.added"), id: Text, words: RoomReported.entries.words }),
  v.object({ type: v.literal("class.named"), name: Text }),
  v.object({ type: v.literal("roster.set"), names: v.array(Text) }),
  /** With an id that is known, it mends that homework. */
  v.object({ type: v.literal("assignment.set"), homework: Homework }),
  v.object({ type: v.literal("assignment.removed"), id: Text }),
  /** It had no results, and is set in another class now. */
  v.object({ type: v.literal("assignment.moved"), id: Text }),
  v.object({
    type: v.literal("result.corrected"),
    id: Text,
    name: v.optional(Text),
    assignment: v.optional(Text),
  }),
  /** All that this homework's box held at that time, by its server's clock, has been received. */
  v.object({ type: v.literal("box.collected"), id: Text, until: Text }),
  v.object({ type: v.literal("result.removed"), id: Text }),
  /** Whoever types this name is that pupil, in the weeks to come too. */
  v.object({ type: v.literal("name.matched"), typed: Text, pupil: Text }),
  /** `at` is the time of the records that no longer count. */
  v.object({ type: v.literal("change.undone"), at: Text }),
]);
