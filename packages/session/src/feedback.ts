import {
  alphabetOf,
  excerpt,
  type Move,
  type Notice,
  notice,
  type RoundView,
  toKeys,
} from "@hangman/engine";

/** What came of the last command. One that is `refused` was wrong, and one that `failed` was not. */
export interface Feedback extends Notice {
  readonly kind: "hit" | "miss" | "hint" | "covered" | "ended" | "refused" | "failed";
}

/** `round` is the view just after the move. */
export function feedbackOn(move: Move, round: RoundView): Feedback {
  const hit = round.attempts.at(-1)?.hit === true;
  switch (move.type) {
    case "round.conceded":
      return { kind: "ended", ...notice("gave-up") };
    case "time.expired":
      return { kind: "ended", ...notice("time-up") };
    case "word.covered":
      return { kind: "covered", ...notice("word-covered") };
    case "voice.failed":
      return { kind: "hint", ...notice("no-voice") };
    case "hint.given":
      if (move.hint.kind === "next") {
        return { kind: "hint", ...notice("next-letter-given", { letter: round.nextLetter ?? "" }) };
      }
      return move.hint.kind === "clue"
        ? { kind: "hint", ...notice("clue-given", { clue: round.clue ?? "" }) }
        : { kind: "hint", ...advice(move.hint.letter, move.hint.chance, round) };
    case "answer.tried":
      if (hit) return { kind: "hit", ...notice("answer-right") };
      return { kind: "miss", ...notice("answer-wrong", { answer: excerpt(move.answer) }) };
    case "letter.guessed": {
      const { letter } = move;
      if (round.spells) {
        const code = hit ? "letter-is-next" : "letter-not-next";
        return { kind: hit ? "hit" : "miss", ...notice(code, { letter }) };
      }
      if (!hit) return { kind: "miss", ...notice("letter-missed", { letter }) };
      const alphabet = alphabetOf(round);
      const places = round.cells.filter(
        ({ text, isLetter }) => isLetter && toKeys(text ?? "", alphabet).includes(letter),
      );
      return { kind: "hit", ...notice("letter-found", { letter, count: places.length }) };
    }
  }
}

function advice(letter: string, chance: number, { evil }: RoundView): Notice {
  // An evil host chooses whether a letter hits, unless all of its words have it.
  if (evil && chance < 1) return notice("advice-against-evil", { letter });
  return notice("advice-given", { letter, chance: percentage(chance) });
}

/** Never rounds to a certainty that is not one. */
export function percentage(fraction: number): Notice {
  const whole = Math.round(fraction * 100);
  const isOpen = fraction > 0 && fraction < 1;
  return notice("percent", { percent: isOpen ? Math.min(99, Math.max(1, whole)) : whole });
}
