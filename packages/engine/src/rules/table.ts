import { FLAG, oneOf, type Rule, within } from "./kinds.ts";

export const MISS_LIMITS = { min: 1, max: 26 } as const;
export const WORD_LIMITS = { min: 1, max: 1_000 } as const;
export const TIME_LIMITS = { min: 1, max: 3_600 } as const;

export const ALL_MISS_LIMITS: readonly number[] = Array.from(
  { length: MISS_LIMITS.max },
  (_, index) => index + 1,
);

export const ARTS = ["gallows", "stick", "stand", "snowman", "flower", "none"] as const;
export type Art = (typeof ARTS)[number];

export const isGallows = (art: Art): boolean => ["gallows", "stick", "stand"].includes(art);

/**
 * Every rule that a player can choose, in the order of the forms. Codes, logs and settings hold a
 * rule by its name and value, so both stay for good.
 */
export const RULES = {
  /** How many words. Without it, a duel lasts until it is ended. */
  rounds: {
    ...within(WORD_LIMITS),
    default: undefined,
    steps: [1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 16, 20, 24, 30, 50],
    label: "rule-word-count",
    option: "rounds",
    help: "option-rounds",
    offered: ["match", "duel", "room"],
  },
  /** With `auto`, a shorter word gets more misses. */
  misses: {
    ...oneOf(["auto", ...ALL_MISS_LIMITS]),
    limits: MISS_LIMITS,
    default: 6,
    label: "rule-misses",
    option: "misses",
    help: "option-misses",
    offered: ["settings", "challenge"],
  },
  /** A word that takes longer is lost. */
  seconds: {
    ...within(TIME_LIMITS),
    default: undefined,
    steps: [10, 15, 20, 30, 45, 60, 90, 120, 180, 300],
    label: "rule-time",
    unset: "rule-time-unset",
    option: "seconds",
    help: "option-seconds",
    offered: ["match", "duel", "room", "challenge"],
  },
  /** A room goes on to the next word by itself after so many seconds. */
  advance: {
    ...within(TIME_LIMITS),
    default: undefined,
    steps: [3, 5, 10, 15, 20, 30, 60],
    label: "rule-advance",
    unset: "rule-advance-unset",
    option: "advance",
    help: "option-advance",
    offered: ["room"],
  },
  picture: {
    ...oneOf(ARTS),
    default: "gallows",
    label: "rule-picture",
    unset: "rule-picture-unset",
    option: "art",
    help: "option-art",
    offered: ["settings", "challenge"],
  },
  clues: {
    ...FLAG,
    label: "rule-show-clues",
    option: "clues",
    help: "option-clues",
    offered: ["settings", "match", "duel", "room", "challenge"],
  },
  /** A bank deals only words that have a picture, and any clue with a picture shows from the start. */
  pictureClues: {
    ...FLAG,
    label: "rule-picture-clues",
    hint: "rule-picture-clues-hint",
    option: "picture-clues",
    help: "option-picture-clues",
    offered: ["settings", "challenge"],
  },
  /** The host may swap its word for any other that agrees with what it has shown. */
  evil: {
    ...FLAG,
    label: "caption-evil",
    hint: "rule-evil-hint",
    option: "evil",
    help: "option-evil",
    offered: ["settings", "round"],
  },
  /** The solver may not be asked. */
  noAdvice: {
    ...FLAG,
    label: "rule-without-advice",
    option: "no-advice",
    help: "option-no-advice",
    offered: ["match", "challenge", "round"],
  },
  /** Every accented letter has its own key, and a whole answer must be spelt exactly. */
  strictAccents: {
    ...FLAG,
    label: "strict-accents",
    hint: "rule-accents-hint",
    option: "accents",
    onOff: ["strict", "lenient"],
    help: "option-accents",
    offered: ["settings", "challenge", "list"],
  },
  givesArticles: {
    ...FLAG,
    label: "give-articles",
    hint: "rule-articles-hint",
    option: "give-articles",
    help: "option-give-articles",
    offered: ["settings", "challenge", "list"],
  },
  /** Letters are given in order, and each fills only the next blank. */
  spell: {
    ...FLAG,
    label: "rule-spell",
    hint: "rule-spell-hint",
    option: "spell",
    help: "option-spell",
    offered: ["settings", "challenge", "list", "round"],
  },
  say: {
    ...FLAG,
    label: "rule-say",
    hint: "rule-say-hint",
    option: "say",
    help: "option-say",
    offered: ["settings", "challenge", "list", "round"],
  },
  /** The word shows until the player covers it. */
  look: {
    ...FLAG,
    label: "rule-look",
    hint: "rule-look-hint",
    option: "look",
    help: "option-look",
    offered: ["settings", "challenge", "list", "round"],
  },
  /** These letters are there from the start, and are not help. */
  show: {
    ...oneOf(["first", "ends", "vowels"]),
    default: undefined,
    label: "rule-show",
    unset: "rule-show-unset",
    option: "show",
    help: "option-show",
    offered: ["settings", "challenge", "list", "round"],
  },
  /** A list is not shuffled. */
  inOrder: {
    ...FLAG,
    label: "rule-in-order",
    option: "in-order",
    help: "option-in-order",
    offered: ["settings", "challenge", "list"],
  },
  /** Large lower-case keys, and signs in place of what a player would have to read. */
  noReading: {
    ...FLAG,
    label: "rule-no-reading",
    hint: "rule-no-reading-hint",
    option: "no-reading",
    help: "option-no-reading",
    offered: ["settings", "challenge", "list", "round"],
  },
  survival: {
    ...FLAG,
    label: "survival",
    hint: "rule-survival",
    option: "survive",
    help: "option-survive",
    offered: ["match", "room"],
  },
} as const satisfies Record<string, Rule>;
