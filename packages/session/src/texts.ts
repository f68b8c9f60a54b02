import type { RoundView } from "@hangman/engine";

/** The specification's screen texts, which every front end shows. */
export const TEXTS = {
  welcome: "Welcome to Hangman!",
  choose: "Please choose an option:",
  howTo: "How to play",
  start: "Start game",
  exit: "Exit",
  enterChoice: "Enter your choice:",
  win: "You win!",
  lose: "You lose!",
  correctWord: "The correct word was:",
  bye: "Bye!",
  /** Two paragraphs, broken into lines as the specification breaks them. */
  rules: [
    `The goal of the game is to correctly guess a word by suggesting letters. The
word to guess is represented by a row of dashes which represent each letter of
the word.`,
    `You need to suggest letters which occur in the word. It gets written into all
its correct positions. If the suggested letter does not occur in the word, one
element of a hanged man stick figure is drawn as a tally mark. You must guess
each letter to make up the whole word before the hangman is fully drawn!`,
  ],
  nothingToResume: "There is no unfinished round to resume.",
  noRounds: "No rounds have been saved yet.",
} as const;

export function counted(count: number, noun: string, plural = `${noun}s`): string {
  return `${count} ${count === 1 ? noun : plural}`;
}

/** Never rounds to a certainty that is not one. */
export function percent(fraction: number): string {
  const whole = Math.round(fraction * 100);
  return `${fraction > 0 && fraction < 1 ? Math.min(99, Math.max(1, whole)) : whole}%`;
}

export function chancesText({ chancesLeft }: Pick<RoundView, "chancesLeft">): string {
  return `${counted(chancesLeft, "chance")} left`;
}

/** Wrong letters in the order tried, with a wrong answer in quotes. */
export function missesOf({ attempts }: RoundView): string[] {
  const wrong = attempts.filter((attempt) => !attempt.hit);
  return wrong.map(({ kind, text }) => (kind === "answer" ? `"${text}"` : text));
}

/** Where the word comes from, such as "Daily puzzle · animals". Empty if there is nothing to say. */
export function captionOf({ mode, evil, list, category }: RoundView): string {
  const names: Partial<Record<RoundView["mode"], string>> = {
    daily: "Daily puzzle",
    challenge: "Challenge",
    duel: "Duel",
    practice: "Practice",
  };
  return [names[mode], evil && "Evil host", list, category].filter(Boolean).join(" · ");
}
