import type { Art, RoundView } from "@hangman/engine";
import {
  instructionFor,
  matchTitle,
  nameAt,
  paragraph,
  pointsText,
  positionText,
  ruleTexts,
  say,
  scoreText,
  shareLines,
  turnText,
} from "@hangman/messages";
import type { Ports, View } from "@hangman/session";
import { spans } from "@hangman/words";
import type { LocalGame } from "../local-game.ts";
import { guessingLines, guessingPrompt, shapeLines } from "../text/guessing.ts";
import { isTyped } from "../text/keywords.ts";
import { banner, menuItems } from "../text/synopsis.ts";
import type { Prompt } from "./dialogue.ts";
import { type Asking, ask } from "./input.ts";
import { print } from "./output.ts";
import type { Narrator, Turn } from "./play.ts";
import { classicBoard, type Style } from "./styles.ts";

type Match = NonNullable<View["match"]>;

/** Null where a round stands by itself. */
const matchAround = ({ match }: View): Match | null => (match && !match.isOneWord ? match : null);

function introLines(match: Match): string[] {
  const size = match.kind === "words" ? [say("match-size", { count: match.total ?? 0 })] : [];
  return ["", ...banner([matchTitle(match), ...size].join(" · "), "="), ...ruleTexts(match)];
}

function clockLines({ secondsLeft: seconds }: View): string[] {
  return seconds === null ? [] : [say("seconds-left", { seconds })];
}

function roundLines(
  { view, before, refusal }: Turn,
  round: RoundView,
  style: Style,
  art: Art,
): string[] {
  const { feedback } = view;
  const match = matchAround(view);
  if (view.roundId !== before?.roundId) {
    const heading = match && [positionText(match), turnText(match)].filter(Boolean).join(" · ");
    const news = feedback?.code === "no-voice" ? [say(feedback)] : [];
    // A longer challenge says this among its rules.
    const warning = view.match?.isOneWord && view.secondsLeft ? [say("clock-runs-on")] : [];
    return [...style.opening(view, round, art, heading), ...news, ...warning, ...clockLines(view)];
  }
  if (refusal) return style.remark(refusal, round);
  if (feedback?.kind === "hit" || feedback?.kind === "miss") {
    return [...style.afterGuess(view, round, art, feedback.kind === "hit"), ...clockLines(view)];
  }
  const remark = feedback?.kind === "hint" ? style.remark(feedback, round) : [];
  return [...remark, ...unaskedClueLines(round, before?.round ?? null)];
}

/** A clue takes the place of a voice that has failed. */
export function unaskedClueLines(round: RoundView, old: RoundView | null): string[] {
  const { clue, hint, outcome } = round;
  const isNew = clue !== null && old?.clue === null && outcome === "unfinished" && !hint;
  return isNew ? [say("clue-given", { clue })] : [];
}

/** How a word that is spelt or spoken is played, before its first guess is asked for. */
export function howToLines(view: View, before: View | null, game: LocalGame): string[] {
  const isFirst = view.roundId !== before?.roundId || before?.round?.shownWord;
  if (!isFirst || view.round?.shownWord) return [];
  const how = view.screen === "playing" && instructionFor(view.round);
  return [how, game.canSayAgain && say("hear-again-how")].filter((it) => typeof it === "string");
}

/** The word stands in the prompt, so that it goes with it. */
export function coverAsking({ round }: View): Asking {
  return { prompt: say("cover-prompt", { word: round?.shownWord ?? "" }), isWiped: true };
}

function resultLines(view: View, round: RoundView, style: Style): string[] {
  const match = matchAround(view);
  const shared = shareLines(view);
  return [
    ...(round.timedOut ? ["", say("time-up")] : []),
    ...style.ending(round),
    ...(shared.length > 0 ? ["", ...shared] : []),
    ...(match ? ["", pointsText(match), scoreText(match)] : []),
  ];
}

/** An ordinary round's result is the specification's, and gets no such line. */
async function practiceLines({ round, roundId }: View, ports: Ports): Promise<string[]> {
  if (round?.mode !== "practice" || !roundId) return [];
  const news = await (await import("@hangman/session/result-news")).resultNews(ports, roundId);
  return news ? ["", say(news)] : [];
}

/** Only a person is asked before giving up the daily puzzle: a script's `!` is no slip. */
async function confirms(line: string, { daily, screen }: View): Promise<boolean> {
  if (line.trim() !== "!" || !daily || screen !== "playing" || !process.stdin.isTTY) return true;
  print(say("give-up-warning-daily"));
  return isTyped((await ask({ prompt: say("give-up-prompt") })) ?? "", "typed-yes");
}

function reviewLines(view: View, art: Art): string[] {
  const { review, round } = view;
  if (!review || !round) return [];
  const { index, last, event, notes, verdict } = review;
  return [
    ...["", say("review-line", { index, last, event })],
    ...(notes?.length ? [paragraph(notes)] : []),
    ...["", ...classicBoard(view, round, art), ""],
    ...(verdict ? [say("review-word", { word: round.word ?? "" }), say(verdict), ""] : []),
  ];
}

/** What has happened since the last line. */
async function newsLines(
  turn: Turn,
  style: Style,
  { settings, site, ports }: LocalGame,
): Promise<string[]> {
  const { view, before, refusal } = turn;
  const { screen, round, report } = view;
  const art = round?.art ?? settings.picture;
  if (screen === "review") return reviewLines(view, art);
  if (refusal && screen !== "playing")
    return [...(turn.prompt === "menu" ? [""] : []), say(refusal)];
  if (screen === "menu") return before ? [] : ["", ...banner(say("welcome"), "=")];
  if (screen === "goodbye") return ["", say("bye"), ""];
  if (screen === "howto") {
    return ["", ...banner(say("how-to-play")), "", say("rules-goal"), "", say("rules-play")];
  }
  const match = matchAround(view);
  const isNew = !before || (view.id !== before.id && match?.position === 1 && before.id !== null);
  const isOver = round && round.outcome !== "unfinished";
  return [
    ...(match && isNew && !report ? introLines(match) : []),
    ...(round ? roundLines(turn, round, style, art) : []),
    ...(isOver ? [...resultLines(view, round, style), ...(await practiceLines(view, ports))] : []),
    ...(report ? (await import("./match-end.ts")).endLines(view, report, site) : []),
  ];
}

/** What stands above a prompt. A question that is asked again is not explained again. */
function questionLines({ view, prompt, refusal }: Turn, art: Art): string[] {
  const { match, guessing } = view;
  if (prompt === "menu") return ["", say("choose"), "", ...menuItems(), ""];
  if (refusal) return [];
  if (prompt === "length") return ["", say("length-question")];
  if (prompt === "shape") return ["", ...shapeLines(view)];
  if (guessing) return ["", ...guessingLines(guessing, art)];
  if (prompt === "next" && match) return ["", ...[turnText(match)].filter((text) => text !== null)];
  if (prompt !== "word" || !match) return [];
  const away = say("duel-look-away", { name: nameAt(match, match.turn ?? 0) });
  return ["", ...(view.round ? [] : [scoreText(match)]), away, say("duel-clue-how")];
}

function promptText(
  prompt: Exclude<Prompt, "cover">,
  { match, guessing, lengths }: View,
  style: Style,
): string {
  switch (prompt) {
    case "guess":
      return style.prompt();
    case "length":
      return say("length-prompt", { lengths: spans(lengths ?? []) });
    case "word":
      return say("duel-prompt", { name: match ? nameAt(match, match.setter ?? 0) : "" });
    case "places":
    case "finish":
      return guessing ? guessingPrompt(guessing) : "";
    default:
      return say(PLAIN_PROMPTS[prompt]);
  }
}

const PLAIN_PROMPTS = {
  menu: "choice-prompt",
  next: "next-prompt",
  shape: "shape-prompt",
  step: "review-prompt",
} as const;

/** The game line by line, with no escape codes. */
export function textNarrator(game: LocalGame, style: Style): Narrator {
  return {
    tell: async (turn) =>
      print([
        ...(await newsLines(turn, style, game)),
        ...howToLines(turn.view, turn.before, game),
        ...questionLines(turn, game.settings.picture),
      ]),
    confirms,
    asking: (prompt, view) =>
      prompt === "cover"
        ? coverAsking(view)
        : { prompt: promptText(prompt, view, style), hidden: prompt === "word" },
  };
}
