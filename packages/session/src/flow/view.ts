import { guessingViewOf, matchViewOf, notice, reportOf, roundOf } from "@hangman/engine";
import { dailyOf, matchRoundId } from "@hangman/journal";
import type { Command } from "../commands.ts";
import { feedbackOn } from "../feedback.ts";
import {
  type Choices,
  helpOn,
  MENU,
  NO_PARTS,
  type Offer,
  type ScreenView,
  type SomeParts,
} from "../view.ts";
import type { Details, Review, ReviewStep } from "./facts.ts";
import { screenOf } from "./follow.ts";
import type { Flow } from "./machine.ts";
import { gameOf, type MatchPlay, type Play } from "./play.ts";

/** The commands that come and go with the screen. */
const OFFERABLE = [
  ...["move", "next", "set-word", "end", "rename", "retry", "again"],
  ...["length", "places", "undo", "step", "back"],
] as const satisfies readonly Command["type"][];

function offersOf(flow: Flow): Offer[] {
  const offers = OFFERABLE.filter((type) => flow.can({ type } as Command));
  if (!offers.includes("move")) return offers;
  return [...offers, ...helpOn(roundOf(gameOf(flow.context.play))), "give-up"];
}

function matchParts({ log, best, tries }: MatchPlay, { resultCode }: Details): SomeParts {
  const match = matchViewOf(log.state);
  const { position, finished, kind, players } = match;
  const isNewBest = kind === "survival" && (players[0]?.won ?? 0) > (best ?? 0);
  return {
    id: position > 0 || kind === "duel" ? log.id : null,
    roundId: position > 0 ? matchRoundId(log.id, position) : null,
    match: { ...match, best: best ?? null, isNewBest, ...(tries && { tries }) },
    report: finished ? { ...reportOf([match]), code: resultCode ?? null } : null,
  };
}

function playParts(play: Play, details: Details): SomeParts {
  const { id } = play.log;
  switch (play.kind) {
    case "round": {
      const puzzle = dailyOf(id);
      return { id, roundId: id, daily: puzzle && { ...puzzle, streak: details.streak ?? null } };
    }
    case "match":
      return matchParts(play, details);
    case "guessing": {
      const { advice, spelling: word = null } = details;
      const question = advice ? { letter: advice.letter, candidates: advice.candidates } : null;
      return { id, guessing: { ...guessingViewOf(play.log.state), question, word } };
    }
  }
}

function reviewParts({ id, steps, index }: Review, { coaching }: Details): SomeParts {
  const { round, move } = steps[index] as ReviewStep;
  const last = steps.length - 1;
  const review = {
    index,
    last,
    event: move ? feedbackOn(move, round) : notice("round-begins"),
    notes: coaching?.notes[index] ?? null,
    verdict: index === last ? (coaching?.verdict ?? null) : null,
  };
  return { id, round, roundId: id, review };
}

function partsOf(screen: string, { context }: Flow): SomeParts | null {
  const { play, review, details, lengths, list } = context;
  switch (screen) {
    case "howto":
      return null;
    case "length":
      return { lengths };
    case "shape":
      return { list };
    case "review":
      return review && reviewParts(review, details);
    case "playing":
    case "won":
    case "lost":
      return play && { ...playParts(play, details), round: roundOf(gameOf(play)) };
    default:
      return play && playParts(play, details);
  }
}

/** The secrecy boundary of the flow. */
export function flowViewOf(flow: Flow): ScreenView & Choices {
  const screen = screenOf(flow);
  const view = { screen, ...NO_PARTS, ...partsOf(screen, flow) } as ScreenView;
  return { ...view, offers: offersOf(flow), menu: flow.hasTag("menu") ? MENU : [] };
}
