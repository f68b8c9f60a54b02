import { type Notice, notice } from "../notice.ts";
import { refuseMissLimit } from "../round/refusal.ts";
import { excerpt } from "../text.ts";
import { characters, isLetter, MAX_WORD_LENGTH } from "../word.ts";
import { BLANK, cellsOf, letterPlaces } from "./board.ts";
import type { Answer, GuessingEvent, Questions } from "./events.ts";

/** Why an event cannot happen, or null. It is both the machine's guard and the player's message. */
export function refusalOf(questions: Questions, event: GuessingEvent): Notice | null {
  switch (event.type) {
    case "guessing.started":
      return refuseShape(event.shape) ?? refuseMissLimit(event.maxMisses);
    case "letter.answered":
      return refuseAnswer(questions, event);
    case "answer.undone":
      return questions.answers.length === 0 ? notice("nothing-to-undo") : null;
  }
}

function refuseShape(shape: string): Notice | null {
  const cells = characters(shape);
  if (!cells.includes(BLANK) || cells.some(isLetter)) return notice("bad-shape");
  return cells.length > MAX_WORD_LENGTH ? notice("long-shape", { max: MAX_WORD_LENGTH }) : null;
}

function refuseAnswer(questions: Questions, { letter, places }: Answer): Notice | null {
  const input = excerpt(letter);
  if (![...questions.rules.letters].includes(letter)) return notice("foreign-letter", { input });
  if (questions.answers.some((answer) => answer.letter === letter)) {
    return notice("already-answered", { letter });
  }
  const cells = cellsOf(questions);
  const taken = places.find((place) => cells[place]?.text !== null);
  if (taken === undefined) return null;
  const position = letterPlaces(cells).indexOf(taken) + 1;
  if (position === 0) return notice("not-a-blank", { letter });
  return notice("place-taken", { position, held: cells[taken]?.text ?? "", letter });
}
