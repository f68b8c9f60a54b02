import {
  cleanText,
  guessingViewOf,
  InputError,
  type Move,
  parsePlaces,
  parseWish,
  refuseAdvice,
  roundOf,
} from "@hangman/engine";
import type { Acting } from "./commands.ts";
import { duelSetup } from "./dealing/duel.ts";
import { type Draft, moved, type Shown } from "./flow/facts.ts";
import { advanced, gameOf, guessingOf, matchOf, type Play } from "./flow/play.ts";

export function afterMove(play: Play, move: Move, time: Date): Draft {
  return { ...moved(advanced(play, move, time)), move };
}

/** Null for a wish for advice, which only the solver can turn into a move. */
function afterTyping(play: Play, typed: string, time: Date): Draft | null {
  const game = gameOf(play);
  const wish = parseWish(typed, roundOf(game));
  if (wish.type !== "advice.wanted") return afterMove(play, wish, time);
  const refusal = game.context.round && refuseAdvice(game.context.round);
  if (refusal) throw new InputError(refusal);
  return null;
}

/** Turns a wish that the flow offers into an event. Throws an InputError that says why it is refused. */
export function act({ play, details }: Shown, command: Acting, time: Date): Draft | null {
  if (!play) throw new InputError("no-round");
  const after = (event: Play["log"]["records"][number]["event"]): Draft =>
    moved(advanced(play, event, time));
  const [match, guessing, at] = [matchOf(play), guessingOf(play), time.getTime()];
  switch (command.type) {
    case "move":
      return afterTyping(play, command.typed, time);
    case "unheard":
      return afterMove(play, { type: "voice.failed" }, time);
    case "next":
      return after({ type: "word.started", at });
    case "set-word": {
      const duel = match?.context.rules.duel;
      const setup = duel && duelSetup(duel, command.word, command.clue);
      return after({ type: "word.started", at, setup });
    }
    case "rename":
      return after({ type: "player.renamed", player: 0, name: cleanText(command.name) });
    case "end":
      // A match that was only looked at is not worth keeping.
      return {
        ...after({ type: "match.ended" }),
        isSaved: !play.log.stored && match?.context.results.length === 0,
      };
    case "undo":
      return after({ type: "answer.undone" });
    case "places": {
      const letter = details.advice?.letter;
      if (!guessing || !letter) throw new InputError("not-now");
      const places = parsePlaces(command.typed, guessingViewOf(guessing).cells, letter);
      return after({ type: "letter.answered", letter, places });
    }
  }
}
