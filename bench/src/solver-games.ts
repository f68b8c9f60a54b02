export const MAX_MISSES = 6;

export interface Board {
  readonly pattern: string;
  readonly missed: string;
}

export type Player = (board: Board) => string;
/** Answers many boards at once, as a stream does. */
export type BatchPlayer = (boards: readonly Board[]) => Promise<string[]>;

export function opening(length: number): Board {
  return { pattern: "_".repeat(length), missed: "" };
}

export function afterGuess({ pattern, missed }: Board, letter: string, word: string): Board {
  if (!/^[a-z]$/.test(letter) || (pattern + missed).includes(letter)) {
    throw new Error(`"${letter}" is no guess for ${pattern} with "${missed}" missed.`);
  }
  if (!word.includes(letter)) return { pattern, missed: missed + letter };
  return {
    pattern: pattern.replace(/_/g, (_, at) => (word[at] === letter ? letter : "_")),
    missed,
  };
}

/** Plays every word once, all a move at a time, and gives the percentage won. */
export async function percentWon(words: readonly string[], play: BatchPlayer): Promise<number> {
  let games = words.map((word) => ({ word, board: opening(word.length) }));
  let won = 0;
  while (games.length > 0) {
    const letters = await play(games.map(({ board }) => board));
    for (const [index, game] of games.entries()) {
      game.board = afterGuess(game.board, letters[index] ?? "", game.word);
      if (game.board.pattern === game.word) won++;
    }
    games = games.filter(
      ({ word, board }) => board.pattern !== word && board.missed.length < MAX_MISSES,
    );
  }
  return (100 * won) / words.length;
}

/** Asks a player once about each distinct board, and keeps the time of its slowest answer. */
export function timed(player: Player): { play: BatchPlayer; slowestMs(): number } {
  let slowest = 0;
  async function play(boards: readonly Board[]): Promise<string[]> {
    const answers = new Map<string, string>();
    return boards.map((board) => {
      const key = `${board.pattern} ${board.missed}`;
      const start = performance.now();
      const letter = answers.get(key) ?? player(board);
      slowest = Math.max(slowest, performance.now() - start);
      answers.set(key, letter);
      return letter;
    });
  }
  return { play, slowestMs: () => slowest };
}

/** Names the word that it holds after a guess. */
export type Host = (board: Board, letter: string) => string;

export function missesForced(length: number, host: Host, player: Player): number {
  let board = opening(length);
  while (board.pattern.includes("_")) {
    const letter = player(board);
    board = afterGuess(board, letter, host(board, letter));
  }
  return board.missed.length;
}
