import type { OptionName, Options } from "./options.ts";

/** What the launcher lends to the app. */
export interface Host {
  /** Brings the web app's build up to date, where there are sources to build it from. */
  prepareWeb(): void;
}

export interface Invocation {
  readonly operand: string | undefined;
  readonly options: Options;
  readonly host: Host;
}

export interface Command {
  /** As in the help: in brackets if it may be left out. */
  readonly operand?: string;
  readonly help: string;
  readonly options: readonly OptionName[];
  /** It could only mislead under --no-save: an export would replace a backup with nothing. */
  readonly needsSavedRounds?: boolean;
  /** A command's code is loaded only when it runs, to keep the start quick. */
  load(): Promise<(invocation: Invocation) => Promise<void>>;
}

const LOOK = ["plain", "style", "art"] as const;
const CHOICE = ["lang", "category", "level", "length"] as const;
const DEAL = ["words", ...CHOICE, "misses", "clues", "evil", "seed"] as const;

const commands = {
  play: {
    help: "Open the menu.",
    options: [...LOOK, "word", "clue", "code", "practice", ...DEAL, "no-save"],
    load: async () => (await import("../commands/play.ts")).play,
  },
  resume: {
    operand: "[ID]",
    help: "Go on with an unfinished round, the newest by default, under its own rules.",
    options: [...LOOK, "word", ...DEAL, "no-save"],
    load: async () => (await import("../commands/play.ts")).resume,
  },
  daily: {
    help: "Play the day's puzzle, which has the same word and rules for everyone.",
    options: ["date", ...LOOK, ...DEAL, "no-save"],
    load: async () => (await import("../commands/play.ts")).daily,
  },
  challenge: {
    operand: "[WORD]",
    help: "Print a code that holds a word or a list. Without WORD it asks, hiding what you type.",
    options: ["clue", "site", "words", "misses", "lang", "art"],
    load: async () => (await import("../commands/challenge.ts")).challenge,
  },
  duel: {
    help: "Two players at one keyboard take turns setting the word.",
    options: [...LOOK, "lang", "misses", "no-save"],
    load: async () => (await import("../commands/play.ts")).duel,
  },
  guess: {
    help: "The computer guesses a word that you think of.",
    options: [...LOOK, "words", "lang", "misses"],
    load: async () => (await import("../commands/play.ts")).guess,
  },
  solve: {
    operand: "PATTERN",
    help: "Name the best next letter for a pattern such as _a___a_. With -, read PATTERN MISSED on each line, where MISSED is left out or - for none.",
    options: ["missed", "json", "words", "lang", "misses"],
    load: async () => (await import("../commands/solve.ts")).solve,
  },
  words: {
    operand: "[FILE]",
    help: "Show how a list is read. Without FILE, show the built-in bank.",
    options: ["json", "words", ...CHOICE],
    load: async () => (await import("../commands/words.ts")).words,
  },
  stats: {
    help: "Show your totals and streaks.",
    options: ["json"],
    load: async () => (await import("../commands/records.ts")).stats,
  },
  history: {
    help: "List your rounds, newest first.",
    options: ["json"],
    load: async () => (await import("../commands/records.ts")).history,
  },
  review: {
    operand: "[ID]",
    help: "Step through a finished round with the coach, the newest by default.",
    options: LOOK,
    load: async () => (await import("../commands/play.ts")).review,
  },
  export: {
    operand: "[FILE]",
    help: "Write all your rounds to a file, or to standard output.",
    options: [],
    needsSavedRounds: true,
    load: async () => (await import("../commands/transfer.ts")).exportTo,
  },
  import: {
    operand: "FILE",
    help: "Add the rounds that either app exported.",
    options: [],
    needsSavedRounds: true,
    load: async () => (await import("../commands/transfer.ts")).importFrom,
  },
  erase: {
    help: "Delete every saved round. It asks first.",
    options: ["yes"],
    needsSavedRounds: true,
    load: async () => (await import("../commands/records.ts")).erase,
  },
  web: {
    help: "Serve the web app on 127.0.0.1 and print its URL.",
    options: ["port"],
    load: async () => (await import("../commands/web.ts")).web,
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;
export const COMMANDS: Readonly<Record<CommandName, Command>> = commands;

/** Accepted by every command, so that an alias or a script can always pass them. */
export const COMMON_OPTIONS: readonly OptionName[] = ["plain", "no-save", "help", "version"];
