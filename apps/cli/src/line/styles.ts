import { type Art, lowerCase, patternOf, type RoundView, upperCase } from "@hangman/engine";
import { captionOf, chancesText, type Feedback, missesOf, TEXTS } from "@hangman/session";
import { picture, strokesIn } from "../text/art.ts";
import { banner, label } from "../text/synopsis.ts";

/** A style is wording and layout, not a second game. */
export interface Style {
  readonly misses: number;
  readonly art: Art;
  readonly hasMenu: boolean;
  readonly prompt: string;
  opening(round: RoundView, art: Art): string[];
  afterGuess(round: RoundView, art: Art, wasHit: boolean): string[];
  /** For a hint or a refusal, which leave the board as it was. */
  remark(feedback: Feedback, round: RoundView): string[];
  ending(round: RoundView): string[];
}

/** The category and the clue, where there are any to show. */
function about(round: RoundView): string[] {
  const caption = captionOf(round);
  return [
    ...(caption ? [label("Topic") + caption] : []),
    ...(round.clue ? [label("Clue") + round.clue] : []),
  ];
}

function spaced({ cells }: RoundView): string {
  return cells.map((cell) => cell.text ?? "_").join(" ");
}

function drawnPart(round: RoundView, art: Art): string[] {
  return picture(art, round).filter((row) => row !== "");
}

export function classicBoard(round: RoundView, art: Art): string[] {
  const figure = picture(art, round);
  const pictureCounts = strokesIn(art) === round.maxMisses;
  return [
    ...(figure.length > 0 ? [...figure, ""] : []),
    ...about(round),
    ...(pictureCounts ? [] : [chancesText(round)]),
    label("Word") + patternOf(round),
    (label("Misses") + missesOf(round).join(", ")).trimEnd(),
  ];
}

const classic: Style = {
  misses: 6,
  art: "gallows",
  hasMenu: true,
  prompt: label("Guess"),
  opening: (round, art) => ["", ...banner(TEXTS.start), ...classicBoard(round, art)],
  afterGuess: (round, art) => ["", ...classicBoard(round, art)],
  remark: ({ text }) => ["", text, ""],
  ending: ({ outcome, word, lang }) =>
    outcome === "won"
      ? ["", ...banner(TEXTS.win)]
      : ["", ...banner(TEXTS.lose), "", `${TEXTS.correctWord} ${lowerCase(word ?? "", lang)}`],
};

const NUMBERS = `zero one two three four five six seven eight nine ten eleven twelve thirteen
  fourteen fifteen sixteen seventeen eighteen nineteen twenty`.split(/\s+/);

function chancesInWords(count: number): string {
  return `${NUMBERS[count] ?? `twenty-${NUMBERS[count - 20]}`} ${count === 1 ? "chance" : "chances"}`;
}

function mysteryBoard(round: RoundView, art: Art): string[] {
  const tried = round.attempts.map(({ kind, text }) => (kind === "answer" ? `"${text}"` : text));
  return [
    ...(tried.length > 0 ? [`Guessed letters: ${upperCase(tried.join(" "), round.lang)}`] : []),
    ...drawnPart(round, art),
    upperCase(spaced(round), round.lang),
  ];
}

const mystery: Style = {
  misses: 7,
  art: "stick",
  hasMenu: false,
  prompt: "Pick a letter --> ",
  opening: (round, art) => [
    `Welcome to hangman. You get ${chancesInWords(round.maxMisses)} to guess the mystery word.`,
    ...about(round),
    ...mysteryBoard(round, art),
  ],
  afterGuess: mysteryBoard,
  remark(feedback, { lang }) {
    if (feedback.kind !== "refused") return [feedback.text];
    const input = `'${upperCase(feedback.input, lang)}'`;
    const wording: Partial<Record<typeof feedback.reason, string>> = {
      "repeated-letter": `Sorry, you already guessed ${input}`,
      "not-a-letter": `${input} is not a valid letter`,
      "several-letters": `${input} has more than one letter.`,
    };
    return [wording[feedback.reason] ?? feedback.text];
  },
  ending: ({ outcome, word, lang }) => [
    outcome === "won" ? "Congratulations. You got it!" : "So sorry. You struck out.",
    `The mystery word was '${upperCase(word ?? "", lang)}.'`,
  ],
};

function tally({ attempts, misses, maxMisses, chancesLeft }: RoundView): string[] {
  const listed = (hit: boolean): string =>
    attempts
      .filter((tried) => tried.hit === hit && (tried.kind === "letter" || !hit))
      .map((tried) => `'${tried.text}'`)
      .join(", ");
  return [
    `Correct letters: [${listed(true)}]`,
    `Incorrect letters: [${listed(false)}]`,
    `Chances: ${misses}/${maxMisses} (${chancesLeft} left)`,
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
  prompt: "Guess a letter: ",
  opening: (round, art) => [...about(round), ...detailedBoard(round, art)],
  afterGuess: (round, art, wasHit) => [
    "",
    wasHit ? "Good!" : "Nope!",
    ...detailedBoard(round, art),
  ],
  remark: ({ text }, round) => ["", text, spaced(round), ...tally(round)],
  ending: ({ outcome, word, lang }) => [
    "",
    outcome === "won"
      ? "You got it!  Great job!"
      : `${TEXTS.lose}  ${TEXTS.correctWord} ${lowerCase(word ?? "", lang)}`,
  ],
};

export const STYLES = { classic, mystery, detailed } as const;
export const STYLE_NAMES = Object.keys(STYLES) as (keyof typeof STYLES)[];
