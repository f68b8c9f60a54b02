import { type Art, isGallows, type MessageId, type Notice, type RoundView } from "@hangman/engine";
import { chanceOf, percentage, type View } from "@hangman/session";
import { say } from "./say.ts";

export const MENU_MESSAGES = { howto: "how-to-play", start: "start-game", exit: "exit" } as const;

export function percent(fraction: number): string {
  return say(percentage(fraction));
}

/** Whole sentences in a row, as one paragraph. */
export function paragraph(notices: readonly Notice[]): string {
  return notices.map((each) => say(each)).join(" ");
}

/** How a round ended. Only under the gallows does anybody lose. */
export function verdictOn({ outcome, art }: Pick<RoundView, "outcome" | "art">, own: Art): string {
  if (outcome === "won") return say("you-win");
  return say(isGallows(art ?? own) ? "you-lose" : "not-this-time");
}

/** The paragraphs of How to play. */
export function howToTexts(art: Art): string[] {
  return [say("rules-goal"), say(isGallows(art) ? "rules-play" : "rules-play-gently")];
}

/** What to do with a word that is not simply guessed. */
export function instructionFor({ outcome, shownWord, spells }: RoundView): string | null {
  if (shownWord !== null) return say("cover-first");
  return spells && outcome === "unfinished" ? say("spell-in-order") : null;
}

/** Wrong letters in the order tried, with a wrong answer in quotes. */
export function missesOf({ attempts }: RoundView): string[] {
  const wrong = attempts.filter((attempt) => !attempt.hit);
  return wrong.map(({ kind, text }) =>
    kind === "answer" ? say("quoted-answer", { answer: text }) : text,
  );
}

/** Where the word comes from, such as "Practice · animals". Empty if there is nothing to say. */
export function captionOf({ round, daily }: Pick<View, "round" | "daily">): string {
  if (!round) return "";
  const names: Partial<Record<RoundView["mode"], MessageId>> = {
    challenge: "caption-challenge",
    duel: "duel",
    practice: "caption-practice",
  };
  const name = names[round.mode];
  const source = daily ? say("caption-daily", { date: daily.date }) : name && say(name);
  const parts = [source, round.evil && say("caption-evil"), round.list, round.category];
  return parts.filter(Boolean).join(" · ");
}

/** A finished daily puzzle as a few lines that name no letter. Empty for any other round. */
export function shareLines({ round, daily }: Pick<View, "round" | "daily">): string[] {
  if (!round || !daily || daily.streak === null) return [];
  const { attempts, outcome, helped, misses, maxMisses } = round;
  const results: [MessageId, MessageId] =
    outcome === "won" ? ["share-won", "share-won-helped"] : ["share-lost", "share-lost-helped"];
  return [
    daily.edition === "en"
      ? say("share-title", { date: daily.date })
      : say("share-title-edition", { date: daily.date, edition: daily.edition.toUpperCase() }),
    attempts.map((attempt) => (attempt.hit ? "🟩" : "❌")).join(""),
    say(results[helped ? 1 : 0], { misses, maxMisses }),
    daily.streak > 0 ? say("share-streak", { days: daily.streak }) : "",
  ].filter(Boolean);
}

/** What the advice rests on. A planned letter can look like a mistake beside the odds, so it says why. */
export function groundsFor(advice: Parameters<typeof chanceOf>[1]): string {
  const { letter, candidates, letters } = advice;
  if (candidates === 0) return say("grounds-spelling");
  const fit = say("guessing-known", { count: candidates });
  const chance = chanceOf(letter, advice);
  if (letters.every(({ hit }) => hit <= chance)) return fit;
  return `${fit} ${say("grounds-planned", { letter, chance: percentage(chance) })}`;
}
