import type { Rules } from "./rules.ts";
import { RULES } from "./table.ts";

export const PRESET_NAMES = ["guessing", "spelling", "first-words"] as const;
export type Preset = (typeof PRESET_NAMES)[number];

/** Each preset says something of all these, so that it undoes any other. */
const PLAIN: Rules = {
  clues: false,
  pictureClues: false,
  spell: false,
  say: false,
  look: false,
  show: undefined,
  noReading: false,
};

/** A preset is never stored: codes and logs hold its rules. */
export const PRESETS: Readonly<Record<Preset, Rules>> = {
  guessing: PLAIN,
  spelling: { ...PLAIN, spell: true, say: true, clues: true },
  "first-words": {
    ...PLAIN,
    pictureClues: true,
    say: true,
    show: "first",
    misses: 10,
    noReading: true,
  },
};

/** What a room starts with, and a homework. */
export const CLASS_RULES = { picture: "snowman" } as const satisfies Rules;
export const HOMEWORK_RULES = { ...CLASS_RULES, noAdvice: true } as const satisfies Rules;

/** These make it another game. The other rules only make it easier or harder. */
const TELLING = ["spell", "say", "noReading"] as const;

export function presetOf(rules: Rules): Preset | undefined {
  return PRESET_NAMES.find((name) => TELLING.every((it) => !rules[it] === !PRESETS[name][it]));
}

/** What changes when a form goes over to a preset. A miss limit stays, unless a preset set it. */
export function presetChanges(rules: Rules, name: Preset): Rules {
  const { misses } = PRESETS[presetOf(rules) ?? name];
  return {
    ...(misses && misses === rules.misses && { misses: RULES.misses.default }),
    ...PRESETS[name],
  };
}
