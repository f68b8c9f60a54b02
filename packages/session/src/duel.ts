/** Two players take turns. A guessed word scores for the guesser, and any other for its setter. */
export interface Duel {
  readonly scores: readonly [number, number];
  /** Who sets the next word. */
  readonly setter: 0 | 1;
}

export const NEW_DUEL: Duel = { scores: [0, 0], setter: 0 };

export function afterDuelRound({ scores: [one, two], setter }: Duel, wasGuessed: boolean): Duel {
  const guesser = setter === 0 ? 1 : 0;
  const scorer = wasGuessed ? guesser : setter;
  return { scores: scorer === 0 ? [one + 1, two] : [one, two + 1], setter: guesser };
}

export function duelTexts({
  scores,
  setter,
}: Duel): Record<"setter" | "guesser" | "score", string> {
  return {
    setter: `Player ${setter + 1}`,
    guesser: `Player ${2 - setter}`,
    score: `Score: Player 1 has ${scores[0]}, Player 2 has ${scores[1]}`,
  };
}
