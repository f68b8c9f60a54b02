import type { Cell } from "../round/board.ts";
import { cellsOf, missedOf } from "./board.ts";
import type { Guessing } from "./machine.ts";

export interface GuessingView {
  readonly state: Guessing["value"];
  readonly cells: readonly Cell[];
  readonly missed: readonly string[];
  readonly maxMisses: number;
  readonly chancesLeft: number;
  readonly canUndo: boolean;
  readonly lang: string;
  /** The title of the player's own list, if the computer knows only that. */
  readonly list: string | null;
}

export function guessingViewOf({ value, context }: Guessing): GuessingView {
  const { maxMisses, lang, list = null } = context.rules;
  const missed = missedOf(context);
  return {
    state: value,
    cells: cellsOf(context),
    missed,
    maxMisses,
    chancesLeft: maxMisses - missed.length,
    canUndo: context.answers.length > 0,
    lang,
    list,
  };
}
