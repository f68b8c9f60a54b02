import { type Notice, notice } from "@hangman/engine";
import { type Command, MENU, type View } from "@hangman/session";
import { isTyped } from "../text/keywords.ts";

/**
 * `menu` offers the synopsis' menu after every round, and `round` stops after one. `alone` plays a
 * match, a duel, the computer's guessing or a review to its end, and stops there.
 */
export type Flow = "menu" | "round" | "alone";

export type Prompt =
  "menu" | "length" | "guess" | "next" | "word" | "shape" | "places" | "finish" | "step";

/** What the next line will answer, or null once the run is over. */
export function promptFor({ screen, match, guessing }: View, flow: Flow): Prompt | null {
  if (screen === "goodbye") return null;
  if (screen === "playing") return "guess";
  if (screen === "length" || screen === "shape") return screen;
  if (screen === "review") return "step";
  if (guessing) return guessing.state === "asking" ? "places" : "finish";
  if (flow === "menu") return "menu";
  if (flow === "round" || !match || match.finished) return null;
  return match.kind === "duel" ? "word" : "next";
}

function menuChoice(choice: string, { match }: View): Command | Notice {
  if (choice === "" && match && !match.finished) return { type: "next" };
  const type = /^\d$/.test(choice) ? MENU[Number(choice) - 1] : undefined;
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
