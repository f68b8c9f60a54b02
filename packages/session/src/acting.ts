import {
  cleanText,
  guessingViewOf,
  InputError,
  type Move,
  type Notice,
  parsePlaces,
  parseWish,
  refuseAdvice,
  roundOf,
  step,
  toKeys,
} from "@hangman/engine";
import type { Acting } from "./commands.ts";
import { duelSetup } from "./dealing/duel.ts";
import { advanced, gameOf, type MatchStage, type Stage } from "./stage.ts";

/** The stage that a command leads to. It is shown only once it has been saved. */
export interface Draft {
  readonly stage: Stage;
  /** The move that the player is told about. */
  readonly move?: Move;
  /** It has no new record. */
  readonly isSaved?: boolean;
  /** Things to tell the player besides. */
  readonly warnings?: readonly Notice[];
  /** Why the stage stays as it was. */
  readonly failure?: Notice;
}

export function afterMove(stage: Stage, move: Move, time: Date): Draft {
  if (stage.kind !== "round" && stage.kind !== "match") throw new InputError("no-round");
  return { stage: advanced(stage, move, time), move };
}

/** From a match's opening or a word's result to whatever follows. A second tap changes nothing. */
export function afterNext(stage: MatchStage, time: Date): Draft {
  const match = stage.log.state;
  if (match.matches("playing")) return { stage, isSaved: true };
  if (match.matches("finished") || match.context.rules.duel) {
    return { stage: { ...stage, hasMovedOn: true }, isSaved: true };
  }
  return { stage: advanced(stage, { type: "word.started", at: time.getTime() }, time) };
}

function afterSetting(stage: MatchStage, text: string, clue: string, time: Date): Draft {
  const { duel } = stage.log.state.context.rules;
  if (!duel) throw new InputError("not-now");
  const setup = duelSetup(duel, text, clue);
  const started = advanced(stage, { type: "word.started", at: time.getTime(), setup }, time);
  return { stage: { ...started, hasMovedOn: false } };
}

function afterEnding(stage: MatchStage, time: Date): Draft {
  const ended = { ...advanced(stage, { type: "match.ended" }, time), hasMovedOn: true };
  // A match that never had a word is not worth keeping.
  return { stage: ended, isSaved: ended.log.state.context.results.length === 0 };
}

/** Null for a wish for advice, which only the solver can turn into a move. */
function afterTyping(stage: Stage, typed: string, time: Date): Draft | null {
  const game = gameOf(stage);
  if (!game.matches("playing") || !game.context.round) throw new InputError("no-round");
  const wish = parseWish(typed, roundOf(game));
  if (wish.type === "answer.tried" && step(game, wish)?.matches("won")) {
    // Saved as the word itself, it is right also for a release that knows no other spelling.
    const { word, setup } = game.context.round;
    const { alphabet } = setup.rules;
    return afterMove(
      stage,
      alphabet.strict ? wish : { ...wish, answer: toKeys(word, alphabet) },
      time,
    );
  }
  if (wish.type !== "advice.wanted") return afterMove(stage, wish, time);
  const refusal = refuseAdvice(game.context.round);
  if (refusal) throw new InputError(refusal);
  return null;
}

/** Turns a wish into facts. Throws an InputError that says why it is refused. */
export function act(stage: Stage, command: Acting, time: Date): Draft | null {
  if (command.type === "move") return afterTyping(stage, command.typed, time);
  if (stage.kind === "match") {
    switch (command.type) {
      case "next":
        return afterNext(stage, time);
      case "set-word":
        return afterSetting(stage, command.word, command.clue ?? "", time);
      case "rename": {
        const name = cleanText(command.name);
        return { stage: advanced(stage, { type: "player.renamed", player: 0, name }, time) };
      }
      case "end":
        return afterEnding(stage, time);
    }
  }
  if (stage.kind === "guessing" && command.type === "undo") {
    return { stage: advanced(stage, { type: "answer.undone" }, time) };
  }
  if (stage.kind === "guessing" && command.type === "places" && stage.advice) {
    const { letter } = stage.advice;
    const places = parsePlaces(command.typed, guessingViewOf(stage.log.state).cells, letter);
    return { stage: advanced(stage, { type: "letter.answered", letter, places }, time) };
  }
  throw new InputError("not-now");
}
