import {
  type Art,
  lowerCase,
  type MessageId,
  type Notice,
  patternOf,
  type RoundView,
  upperCase,
} from "@hangman/engine";
import { captionOf, missesOf, say } from "@hangman/messages";
import type { View } from "@hangman/session";
import { picture, strokesIn } from "../text/art.ts";
import { banner, label } from "../text/synopsis.ts";

/** A style is wording and layout, not a second game. */
export interface Style {
  readonly misses: number;
  readonly art: Art;
  readonly hasMenu: boolean;
  prompt(): string;
  /** A match's word has a `heading`, which says where it stands. */
  opening(view: View, round: RoundView, art: Art, heading: string | null): string[];
  afterGuess(view: View, round: RoundView, art: Art, wasHit: boolean): string[];
  /** For a hint or a refusal, which leave the board as it was. */
  remark(notice: Notice, round: RoundView): string[];
  ending(round: RoundView): string[];
}

/** The category and the clue, where there are any to show. */
function about(view: View, { clue }: RoundView): string[] {
  const caption = captionOf(view);
  return [
    ...(caption ? [label("label-topic") + caption] : []),
    ...(clue ? [label("label-clue") + clue] : []),
  ];
}

function spaced({ cells }: RoundView): string {
  return cells.map((cell) => cell.text ?? "_").join(" ");
}

function drawnPart(round: RoundView, art: Art): string[] {
  return picture(art, round).filter((row) => row !== "");
}

function correctWord({ word, lang }: RoundView): string {
  return say("correct-word", { word: lowerCase(word ?? "", lang) });
}

export function classicBoard(view: View, round: RoundView, art: Art): string[] {
  const figure = picture(art, round);
  const pictureCounts = strokesIn(art) === round.maxMisses;
  return [
    ...(figure.length > 0 ? [...figure, ""] : []),
    ...about(view, round),
    ...(pictureCounts ? [] : [say("chances-left", { count: round.chancesLeft })]),
    label("label-word") + patternOf(round),
    (label("label-misses") + missesOf(round).join(", ")).trimEnd(),
  ];
}

const classic: Style = {
  misses: 6,
  art: "gallows",
  hasMenu: true,
  prompt: () => label("label-guess"),
  opening: (view, round, art, heading) => [
    "",
    ...banner(heading ?? say("start-game")),
    ...classicBoard(view, round, art),
  ],
  afterGuess: (view, round, art) => ["", ...classicBoard(view, round, art)],
  remark: (notice) => ["", say(notice), ""],
  ending: (round) =>
    round.outcome === "won"
      ? ["", ...banner(say("you-win"))]
      : ["", ...banner(say("you-lose")), "", correctWord(round)],
};

function mysteryBoard(round: RoundView, art: Art): string[] {
  const tried = round.attempts.map(({ kind, text }) => (kind === "answer" ? `"${text}"` : text));
  const letters = upperCase(tried.join(" "), round.lang);
  return [
    ...(tried.length > 0 ? [say("mystery-guessed", { letters })] : []),
    ...drawnPart(round, art),
    upperCase(spaced(round), round.lang),
  ];
}

const MYSTERY_REFUSALS: Partial<Record<MessageId, MessageId>> = {
  "repeated-letter": "mystery-repeated",
  "not-a-letter": "mystery-not-a-letter",
  "several-letters": "mystery-several-letters",
};

const mystery: Style = {
  misses: 7,
  art: "stick",
  hasMenu: false,
  prompt: () => say("mystery-prompt"),
  opening: (view, round, art, heading) => [
    ...(heading ? ["", heading] : []),
    say("mystery-welcome", { count: round.maxMisses }),
    ...about(view, round),
    ...mysteryBoard(round, art),
  ],
  afterGuess: (_view, round, art) => mysteryBoard(round, art),
  remark(notice, { lang }) {
    const own = MYSTERY_REFUSALS[notice.code];
    return [own ? say(own, { input: upperCase(`${notice.values?.input}`, lang) }) : say(notice)];
  },
  ending: ({ outcome, word, lang }) => [
    say(outcome === "won" ? "mystery-won" : "mystery-lost"),
    say("mystery-word", { word: upperCase(word ?? "", lang) }),
  ],
};

function tally({ attempts, misses, maxMisses, chancesLeft }: RoundView): string[] {
  const listed = (hit: boolean): string[] =>
    attempts
      .filter((tried) => tried.hit === hit && (tried.kind === "letter" || !hit))
      .map((tried) => `'${tried.text}'`);
  return [
    say("detailed-correct", { letters: listed(true) }),
    say("detailed-incorrect", { letters: listed(false) }),
    say("detailed-chances", { misses, maxMisses, chancesLeft }),
  ];
}

function detailedBoard(round: RoundView, art: Art): string[] {
  const hasBegun = round.attempts.length > 0;
  return [...drawnPart(round, art), spaced(round), ...(hasBegun ? tally(round) : [])];
}

const detailed: Style = {
  misses: 6,
  art: "none",
  hasMenu: false,
  prompt: () => say("detailed-prompt"),
  opening: (view, round, art, heading) => [
    ...(heading ? ["", heading] : []),
    ...about(view, round),
    ...detailedBoard(round, art),
  ],
  afterGuess: (_view, round, art, wasHit) => [
    "",
    say(wasHit ? "detailed-hit" : "detailed-miss"),
    ...detailedBoard(round, art),
  ],
  remark: (notice, round) => ["", say(notice), spaced(round), ...tally(round)],
  ending: ({ outcome, word, lang }) => [
    "",
    say(outcome === "won" ? "detailed-won" : "detailed-lost", {
      word: lowerCase(word ?? "", lang),
    }),
  ],
};

export const STYLES = { classic, mystery, detailed } as const;
export const STYLE_NAMES = Object.keys(STYLES) as (keyof typeof STYLES)[];
