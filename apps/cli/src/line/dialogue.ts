import { type Notice, notice } from "@hangman/engine";
import type { Command, Offer, View } from "@hangman/session";
import { isTyped } from "../text/keywords.ts";

/**
 * `menu` offers the synopsis' menu after every round, and `round` stops after one. `alone` plays a
 * match, a duel, the computer's guessing or a review to its end, and stops there.
 */
export type Scope = "menu" | "round" | "alone";

export type Prompt =
  "menu" | "length" | "cover" | "guess" | "next" | "word" | "shape" | "places" | "finish" | "step";

/** Each prompt goes with an offer. Where a screen has several, the first of these is asked. */
const PROMPTS = [
  ["cover", "cover"],
  ["move", "guess"],
  ["length", "length"],

  ["step", "step"],
  ["places", "places"],
  ["undo", "finish"],
] as const;
/** These take the menu's place while a match that stands alone goes on. */
const BETWEEN_WORDS = [
  ["set-word", "word"],
  ["end", "next"],
] as const;

/** What the next line will answer, or null once the run is over. */
export function promptFor({ screen, offers, menu }: View, scope: Scope): Prompt | null {
  if (screen === "shape") return "shape";
  const asked: readonly (readonly [Offer, Prompt])[] =
    scope === "alone" ? [...PROMPTS, ...BETWEEN_WORDS] : PROMPTS;
  const [, prompt] = asked.find(([offer]) => offers.includes(offer)) ?? [];
  return prompt ?? (scope === "menu" && menu.length > 0 ? "menu" : null);
}

function menuChoice(choice: string, { menu, offers }: View): Command | Notice {
  if (choice === "" && offers.includes("end")) return { type: "next" };
  const type = /^\d$/.test(choice) ? menu[Number(choice) - 1] : undefined;
  return type ? { type } : notice("wrong-choice");
}

function reviewChoice(choice: string, { review }: View): Command | null {
  if (!review || choice === "q") return null;
  if (choice === "b") return { type: "step", to: review.index - 1 };
  return review.index < review.last ? { type: "step", to: review.index + 1 } : null;
}

/** What a line means: a command, a reason why it means nothing, or null to stop. */
export function meaningOf(line: string, prompt: Prompt, view: View): Command | Notice | null {
  switch (prompt) {
    case "menu":
      return menuChoice(line.trim(), view);
    case "cover":
    case "guess":
      return { type: "move", typed: line };
    case "length":
    case "shape":
      return { type: prompt, typed: line };
    case "next":
      // A guess that came too late must not start the next word's clock.
      if (isTyped(line, "typed-end")) return { type: "end" };
      return ["", "2"].includes(line.trim()) ? { type: "next" } : notice("press-enter");
    case "word": {
      const [word = "", ...clue] = line.trim().split("\t");
      return word === "" ? { type: "end" } : { type: "set-word", word, clue: clue.join(" ") };
    }
    case "places":
      return isTyped(line, "typed-undo")
        ? { type: "undo" }
        : { type: "places", typed: isTyped(line, "typed-no") ? "" : line };
    case "finish":
      return isTyped(line, "typed-undo") ? { type: "undo" } : null;
    case "step":
      return reviewChoice(line.trim().toLowerCase().slice(0, 1), view);
  }
}
