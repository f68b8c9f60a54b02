import type { MessageId, Preset } from "@hangman/engine";
import { say } from "./say.ts";

export const PRESET_MESSAGES: Record<Preset, readonly [name: MessageId, about: MessageId]> = {
  guessing: ["preset-guessing", "preset-guessing-about"],
  spelling: ["preset-spelling", "preset-spelling-about"],
  "first-words": ["preset-first-words", "preset-first-words-about"],
};

export const twoTeams = (): string[] => [1, 2].map((number) => say("team-number", { number }));
