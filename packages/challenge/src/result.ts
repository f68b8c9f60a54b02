import {
  alphabetFor,
  InputError,
  isMove,
  Language,
  type Match,
  MatchEvent,
  type Move,
  matchChart,
  replayChart,
  type Setup,
  secretOf,
  wholeText,
} from "@hangman/engine";
import * as v from "valibot";
import { seal, unseal } from "./envelope.ts";
import { pack, unpack } from "./packing.ts";

const VERSION = 1;
const FLAGS = { deflated: 1, survival: 2, strictAccents: 4, givesArticles: 8 };

/** The mark says how long the code is, which is how it is found again in a wrapped mail. */
export const RESULT_MARK = /HR(\d{2,6})[\s>=]*\p{Pd}(?=[\s>=]*[0-9a-z]{4})/giu;

export function holdsResult(text: string): boolean {
  return text.search(RESULT_MARK) >= 0;
}

/** A finished match as its player hands it in. */
export interface Result {
  /** Tells one attempt from another. */
  readonly attempt: string;
  readonly match: Match;
}

/** A word's moves in a row: a letter, `=`, `?`, `+` and the advised letter, `!` or `~` for time. */
function signOf(move: Move): string {
  switch (move.type) {
    case "letter.guessed":
      return move.letter;
    case "answer.tried":
      return "=";
    case "hint.given":
      return move.hint.kind === "clue" ? "?" : `+${move.hint.letter}`;
    default:
      return move.type === "round.conceded" ? "!" : "~";
  }
}

function moveOf(sign: string, answers: string[]): Move {
  if (sign === "=") return { type: "answer.tried", answer: answers.shift() ?? "" };
  if (sign === "?") return { type: "hint.given", hint: { kind: "clue" } };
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
  const { alphabet, maxMisses } = (rules.deck[0] as Setup).rules;
  const packed = pack([
    [attempt, alphabet.lang, `${maxMisses}`, `${rules.seconds ?? ""}`, rules.title ?? ""],
    [`${players.length}`, ...players],
    ...rules.deck.map((setup, position) => {
      const moves = played[position] ?? [];
      const answers = moves.flatMap((move) => (move.type === "answer.tried" ? move.answer : []));
      return [wholeText(setup), moves.map(signOf).join(""), ...answers];
    }),
  ]);
  if (!packed) throw new InputError("result-too-long");
  const flags =
    (packed.isDeflated ? FLAGS.deflated : 0) |
    (rules.survival ? FLAGS.survival : 0) |
    (alphabet.strict ? FLAGS.strictAccents : 0) |
    (rules.deck.some(({ article }) => article) ? FLAGS.givesArticles : 0);
  const code = seal(Uint8Array.from([VERSION, flags, ...packed.bytes]));
  return `HR${code.length}-${code}`;
}

function eventsOf(rows: string[][], has: (flag: number) => boolean): MatchEvent[] {
  const [[, lang = "", misses, seconds, title] = [], [count, ...names] = [], ...words] = rows;
  const texts = words.map(([word = ""]) => word);
  // A key may have come from a listed word that a shorter match left out.
  const alphabet = alphabetFor(
    lang,
    [...texts, ...words.map(([, signs = ""]) => signs)],
    has(FLAGS.strictAccents),
  );
  const rules = { maxMisses: Number(misses), alphabet };
  const played = words.flatMap(([, signs = "", ...answers]): MatchEvent[] => {
    const moves = (signs.match(/\+?./gu) ?? []).map((sign) => moveOf(sign, answers));
    return moves.length > 0 ? [{ type: "word.started", at: 0 }, ...moves] : [];
  });
  const started: MatchEvent = {
    type: "match.started",
    title: title || undefined,
    players: Array.from({ length: Math.min(Number(count), 99) }, (_, seat) => names[seat] ?? ""),
    // A clue's text makes no difference to a result, so the code leaves it out.
    deck: texts.map((text) => ({
      ...secretOf(text, lang, has(FLAGS.givesArticles)),
      mode: "list",
      clue: "",
      rules,
    })),
    seconds: seconds ? Number(seconds) : undefined,
    survival: has(FLAGS.survival),
  };
  return [started, ...played];
}

/** Replays the moves of a code, given without its mark. */
export function parseResult(code: string): Result | "damaged" | "newer" {
  const payload = unseal(code);
  const [version = 0, flags = 0] = payload ?? [];
  if (version > VERSION) return "newer";
  const has = (flag: number): boolean => (flags & flag) !== 0;
  const rows = payload && unpack({ bytes: payload.subarray(2), isDeflated: has(FLAGS.deflated) });
  const [attempt = "", lang] = rows?.[0] ?? [];
  if (!rows || !v.is(Language, lang)) return "damaged";
  const events = eventsOf(rows, has);
  const replayed = v.is(v.array(MatchEvent), events) ? replayChart(matchChart, events) : null;
  if (!replayed?.ok || replayed.state.matches("playing")) return "damaged";
  return { attempt, match: replayed.state };
}
