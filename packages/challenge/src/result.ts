import {
  alphabetFor,
  InputError,
  isMove,
  Language,
  type Match,
  MatchEvent,
  type MatchStarted,
  type Move,
  matchChart,
  type Rules,
  replayChart,
  ruleSchemas,
  rulesInForce,
  type Setup,
  secretOf,
  wholeText,
} from "@hangman/engine";
import * as v from "valibot";
import { peek, seal, unseal } from "./envelope.ts";
import { readFields, writeFields } from "./fields.ts";
import { pack, unpack } from "./packing.ts";

const VERSION = 2;
const DEFLATED = 1;
const ALL_FLAGS = 0x0f;
const Count = v.optional(v.pipe(v.number(), v.safeInteger()));
const KnownFields = v.strictObject({
  ...ruleSchemas(),
  assignment: v.optional(v.string()),
  knockout: v.optional(v.boolean()),
  at: Count,
  renamed: Count,
});

/** The mark says how long the code is, which is how it is found again in a wrapped mail. */
export const RESULT_MARK =
  /H[\s>=]*R(?:[\s>=]*\d){2,6}[\s>=]*[\p{Pd}−](?=(?:[\s>=-]*[0-9a-z]){4})/iu;

export function holdsResult(text: string): boolean {
  return RESULT_MARK.test(text);
}

/** A finished match as its player hands it in. */
export interface Result {
  /** Tells one attempt from another. */
  readonly attempt: string;
  readonly match: Match;
  /** When its last word began, in seconds since 1970 by the player's clock. */
  readonly at?: number;
  /** How often its name was changed, so that the last name is known in whatever order codes come. */
  readonly renamed?: number;
}

/**
 * A word's moves in a row: a letter, `=`, `?`, `+` and the advised letter, `>` for being told the
 * next letter, `!` or `~` for time. How the word was cued makes no difference to a result.
 */
function signOf(move: Move): string {
  switch (move.type) {
    case "letter.guessed":
      return move.letter;
    case "answer.tried":
      return "=";
    case "hint.given":
      if (move.hint.kind === "advice") return `+${move.hint.letter}`;
      return move.hint.kind === "clue" ? "?" : ">";
    case "word.covered":
    case "voice.failed":
      return "";
    default:
      return move.type === "round.conceded" ? "!" : "~";
  }
}

function moveOf(sign: string, answers: string[]): Move {
  if (sign === "=") return { type: "answer.tried", answer: answers.shift() ?? "" };
  if (sign === "?") return { type: "hint.given", hint: { kind: "clue" } };
  if (sign === ">") return { type: "hint.given", hint: { kind: "next" } };
  if (sign === "!") return { type: "round.conceded" };
  if (sign === "~") return { type: "time.expired" };
  if (!sign.startsWith("+")) return { type: "letter.guessed", letter: sign };
  return { type: "hint.given", hint: { kind: "advice", letter: sign.slice(1), chance: 0 } };
}

/** It holds the words but no score, so the teacher needs no list, and trusts no figure. */
export function makeResultCode({ attempt, match }: Result, events: readonly MatchEvent[]): string {
  const { rules, players } = match.context;
  const played: Move[][] = [];
  for (const event of events) {
    if (event.type === "word.started") played.push([]);
    else if (isMove(event)) played.at(-1)?.push(event);
  }
  const first = (rules.deck[0] as Setup).rules;
  const inForce = rulesInForce({
    ...first,
    ...rules,
    strictAccents: first.alphabet.strict,
    givesArticles: rules.deck.some(({ article }) => article),
  });
  const lastWord = events.findLast((event) => event.type === "word.started");
  const fields = writeFields({
    ...inForce,
    assignment: rules.assignment,
    knockout: rules.knockout,
    at: Math.floor((lastWord?.at ?? 0) / 1000) || undefined,
    renamed: events.filter(({ type }) => type === "player.renamed").length || undefined,
  });
  const packed = pack([
    [attempt, first.alphabet.lang, rules.title ?? "", ...fields],
    [`${players.length}`, ...players],
    ...rules.deck.map((setup, position) => {
      const moves = played[position] ?? [];
      const answers = moves.flatMap((move) => (move.type === "answer.tried" ? move.answer : []));
      return [wholeText(setup), `${setup.rules.maxMisses}`, moves.map(signOf).join(""), ...answers];
    }),
  ]);
  if (!packed) throw new InputError("result-too-long");
  const flags = packed.isDeflated ? DEFLATED : 0;
  const code = seal(Uint8Array.from([VERSION, flags, ...packed.bytes]));
  return `HR${code.length}-${code}`;
}

/** Version 1 has bits for its rules, and one miss limit for all of its words. */
function fromVersion1([head = [], names = [], ...words]: string[][], flags: number): string[][] {
  const [attempt = "", lang = "", misses = "", seconds, title = ""] = head;
  const on = ["survival", "strictAccents", "givesArticles"].filter((_, bit) => flags & (2 << bit));
  return [
    [attempt, lang, title, ...on, ...(seconds ? [`seconds=${seconds}`] : [])],
    names,
    ...words.map(([word = "", ...moves]) => [word, misses, ...moves]),
  ];
}

function eventsOf(
  rows: string[][],
  rules: Rules,
  more: Pick<MatchStarted, "assignment" | "knockout">,
): MatchEvent[] {
  const [[, lang = "", title] = [], [count, ...names] = [], ...words] = rows;
  // A key may have come from a listed word that a shorter match left out.
  const alphabet = alphabetFor(
    lang,
    [...words.map(([word = ""]) => word), ...words.map(([, , signs = ""]) => signs)],
    rules.strictAccents,
  );
  const played = words.flatMap(([, , signs = "", ...answers]): MatchEvent[] => {
    const moves = (signs.match(/\+?./gu) ?? []).map((sign) => moveOf(sign, answers));
    const cover: Move[] = rules.look ? [{ type: "word.covered" }] : [];
    return moves.length > 0 ? [{ type: "word.started", at: 0 }, ...cover, ...moves] : [];
  });
  const started: MatchEvent = {
    type: "match.started",
    title: title || undefined,
    players: Array.from({ length: Math.min(Number(count), 99) }, (_, seat) => names[seat] ?? ""),
    // A clue's text makes no difference to a result, so the code leaves it out.
    deck: words.map(([text = "", misses]) => ({
      ...secretOf(text, lang, rules.givesArticles),
      mode: "list",
      clue: "",
      rules: { maxMisses: Number(misses), alphabet, ...rulesInForce(rules, "round") },
    })),
    seconds: rules.seconds,
    survival: rules.survival,
    ...more,
  };
  return [started, ...played];
}

/** Whether these characters begin as a result code of a known version does, without its mark. */
export function startsResult(start: string): boolean {
  const [version = 0, flags = 0] = peek(start) ?? [];
  return version >= 1 && version <= VERSION && flags <= ALL_FLAGS;
}

/** Replays the moves of a code, given without its mark. */
export function parseResult(code: string): Result | "damaged" | "newer" {
  const payload = unseal(code);
  const [version = 0, flags = 0] = payload ?? [];
  if (version > VERSION) return "newer";
  const isDeflated = (flags & DEFLATED) !== 0;
  const text = payload && unpack({ bytes: payload.subarray(2), isDeflated });
  const rows = text && version < VERSION ? fromVersion1(text, flags) : text;
  const [attempt = "", lang, , ...fields] = rows?.[0] ?? [];
  if (!rows || !v.is(Language, lang)) return "damaged";
  const named = readFields(fields);
  if (!v.is(KnownFields, named)) return version < VERSION ? "damaged" : "newer";
  const { assignment, knockout, at, renamed, ...rules } = named;
  const events = eventsOf(rows, rules, { assignment, knockout });
  const replayed = v.is(v.array(MatchEvent), events) ? replayChart(matchChart, events) : null;
  if (!replayed?.ok || replayed.state.matches("playing")) return "damaged";
  return { attempt, match: replayed.state, at, renamed };
}
