import type { Settings } from "@hangman/session";

export interface SectionProps {
  readonly settings: Settings;
  readonly change: (changes: Partial<Settings>) => void;
}
