import {
  type Infer,
  type Notice,
  type PlayerProgress,
  ROOM_MODES,
  type RoundView,
  ruleSchemas,
  type SeatView,
} from "@hangman/engine";
import { Command, type Feedback, MatchOptions, Settings } from "@hangman/session";
import * as v from "valibot";

export const PROTOCOL_VERSION = 1;
export const MAX_MESSAGE_BYTES = 256 * 1024;
export const MAX_ORDERED_WORDS = 1_000;

/** Without vowels, a code spells no word. */
export const CODE_LETTERS = "BCDFGHJKLMNPQRSTVWXZ";
export const CODE_LENGTH = 6;

const Line = v.pipe(v.string(), v.maxLength(1_000));
/** 128 random bits. The client makes it, so that a join which is sent twice takes one seat. */
const Token = v.pipe(v.string(), v.regex(/^[0-9a-f]{32}$/));

/** What the host wants played. The server deals from it, so that the host learns no word early. */
export type Order = Infer<typeof Order>;
export const Order = v.object({
  mode: v.picklist(ROOM_MODES),
  /** What is left out has its default. A rule that is not known here is refused. */
  settings: v.strictObject({
    ...v.partial(Settings).entries,
    ...ruleSchemas("settings"),
    lang: Settings.entries.lang,
  }),
  options: MatchOptions,
  list: v.optional(
    v.object({
      title: v.nullable(Line),
      entries: v.pipe(
        v.array(v.object({ text: Line, clue: v.nullable(Line), category: v.nullable(Line) })),
        v.maxLength(MAX_ORDERED_WORDS),
      ),
    }),
  ),
});

/** Sent as a socket's `auth`. It opens a room, or takes a seat or returns to it. */
export type Greeting = Infer<typeof Greeting>;
export const Greeting = v.union([
  v.object({ token: Token, order: Order, name: v.optional(Line), hostKey: v.optional(Line) }),
  v.object({
    token: Token,
    code: Line,
    /** From the room's link. It shows that the code is no guess. */
    pass: v.optional(Line),
    name: v.optional(Line),
    /** After `room-asked`: this is no new ask, and wants only the host's answer. */
    isWaiting: v.optional(v.boolean()),
  }),
]);

/** `serial` is that of the word in view, so that a late command cannot land on the next one. */
export type Request = Infer<typeof Request>;
export const Request = v.object({
  command: Command,
  serial: v.number(),
  /** With `again`, other words, rules or mode. */
  order: v.optional(Order),
});

/** What has changed for a seat. */
export interface Update {
  /** `now` is the server's clock, which its deadlines go by. */
  readonly whole?: { readonly code: string; readonly now: number; readonly view: SeatView };
  /** For the host, with each whole view: what the room's link holds beside the code. */
  readonly pass?: string;
  /** Its keys would be most of the message, and are left out if they follow from its attempts. */
  readonly round?: Omit<RoundView, "keys"> & Partial<RoundView>;
  readonly progress?: readonly PlayerProgress[];
}

/** The answer to a request. It is sent only after what the request changed has been saved. */
export interface Reply extends Update {
  readonly feedback: Feedback | null;
}

export interface ServerMessages {
  update(update: Update): void;
  /** The seat or the room is gone for good. */
  farewell(reason: Notice): void;
}

export interface ClientMessages {
  request(request: Request, reply: (reply: Reply) => void): void;
}

/** Why a greeting is refused. One that `mayPass` is worth sending again. */
export interface Rejection {
  readonly reason: Notice;
  readonly mayPass: boolean;
}

/** As people type it: in either case, and with spaces or hyphens. */
export function tidyCode(typed: string): string {
  return typed.toUpperCase().replace(/[\s-]/g, "");
}

interface Link {
  readonly site?: string;
  readonly code: string;
  readonly pass?: string;
  readonly token?: string;
}

export function joinLink(site: string, { code, pass }: Pick<Link, "code" | "pass">): string {
  return `${site}${pass ? `?pass=${pass}` : ""}#join=${code}`;
}

/** Whoever has it is the host, on any device. */
export function hostLink(site: string, code: string, token: string): string {
  return `${site}#host=${code}.${token}`;
}

/** A link's parts, or just a code. The host's link has a token too. */
export function parseJoinLink(typed: string): Link {
  const [, site, seat = typed] = /^(\S+)#(?:join|host)=([^&\s]*)/.exec(typed.trim()) ?? [];
  const [, code = seat, token] = /^(.*)\.([0-9a-f]{32})$/.exec(seat) ?? [];
  return { site, code: tidyCode(code), pass: /[?&]pass=(\w+)/.exec(typed)?.[1], token };
}
