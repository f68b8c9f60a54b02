import type { Invocation } from "./invocation.ts";
import { type OptionName, READING, SPELLING } from "./options.ts";

export interface Command {
  /** As in the help: in brackets if it may be left out, and with `...` if there may be several. */
  readonly operand?: string;
  /** The id of its message. */
  readonly help: string;
  readonly options: readonly OptionName[];
  /** It could only mislead under --no-save: an export would replace a backup with nothing. */
  readonly needsSavedRounds?: boolean;
  /** A command's code is loaded only when it runs, to keep the start quick. */
  load(): Promise<(invocation: Invocation) => Promise<void>>;
}

const LOOK = ["plain", "style", "art", "json"] as const;
const CHOICE = ["lang", "category", "level", "length"] as const;
const LIST = ["words", ...READING] as const;
const DEAL = [...LIST, ...CHOICE, ...SPELLING, "misses", "clues", "evil", "seed"] as const;
const MATCH = ["rounds", "players", "seconds"] as const;

const commands = {
  play: {
    help: "command-play",
    options: [...LOOK, "word", "clue", "code", "name", "site", "practice", ...DEAL, "no-save"],
    load: async () => (await import("../commands/play.ts")).play,
  },
  match: {
    help: "command-match",
    options: [
      ...MATCH,
      "survive",
      "no-advice",
      "retry",
      ...LOOK,
      "word",
      "clue",
      "code",
      "name",
      "site",
      "practice",
      ...DEAL,
      "no-save",
    ],
    load: async () => (await import("../commands/play.ts")).match,
  },
  report: {
    operand: "[ID | CODE... | FILE]",
    help: "command-report",
    options: ["json", "csv", "site"],
    load: async () => (await import("../commands/report.ts")).report,
  },
  resume: {
    operand: "[ID]",
    help: "command-resume",
    options: [...LOOK, "site", "word", ...DEAL, "no-save"],
    load: async () => (await import("../commands/play.ts")).resume,
  },
  daily: {
    help: "command-daily",
    options: ["date", "edition", ...LOOK, ...DEAL, "no-save"],
    load: async () => (await import("../commands/play.ts")).daily,
  },
  challenge: {
    operand: "[WORD]",
    help: "command-challenge",
    options: [
      "clue",
      "site",
      ...LIST,
      "misses",
      "lang",
      ...SPELLING,
      "art",
      "clues",
      "no-advice",
      "seconds",
    ],
    load: async () => (await import("../commands/challenge.ts")).challenge,
  },
  duel: {
    help: "command-duel",
    options: [...MATCH, ...LOOK, "lang", ...SPELLING, "misses", "clues", "no-save"],
    load: async () => (await import("../commands/play.ts")).duel,
  },
  guess: {
    help: "command-guess",
    options: [...LOOK, ...LIST, "lang", "misses"],
    load: async () => (await import("../commands/play.ts")).guess,
  },
  solve: {
    operand: "PATTERN",
    help: "command-solve",
    options: ["missed", "json", ...LIST, "lang", "accents", "misses"],
    load: async () => (await import("../commands/solve.ts")).solve,
  },
  words: {
    operand: "[FILE]",
    help: "command-words",
    options: ["json", "csv", "keep", ...LIST, ...CHOICE, ...SPELLING],
    load: async () => (await import("../commands/words.ts")).words,
  },
  lists: {
    help: "command-lists",
    options: ["json", "remove"],
    needsSavedRounds: true,
    load: async () => (await import("../commands/lists.ts")).lists,
  },
  stats: {
    help: "command-stats",
    options: ["json"],
    load: async () => (await import("../commands/records.ts")).stats,
  },
  history: {
    help: "command-history",
    options: ["json"],
    load: async () => (await import("../commands/records.ts")).history,
  },
  review: {
    operand: "[ID]",
    help: "command-review",
    options: LOOK,
    load: async () => (await import("../commands/play.ts")).review,
  },
  export: {
    operand: "[FILE]",
    help: "command-export",
    options: ["yes"],
    needsSavedRounds: true,
    load: async () => (await import("../commands/transfer.ts")).exportTo,
  },
  import: {
    operand: "FILE",
    help: "command-import",
    options: [],
    needsSavedRounds: true,
    load: async () => (await import("../commands/transfer.ts")).importFrom,
  },
  erase: {
    help: "command-erase",
    options: ["yes"],
    needsSavedRounds: true,
    load: async () => (await import("../commands/records.ts")).erase,
  },
  web: {
    help: "command-web",
    options: ["port"],
    load: async () => (await import("../commands/web.ts")).web,
  },
  serve: {
    help: "command-serve",
    options: ["host", "port", "redis"],
    load: async () => (await import("../commands/serve.ts")).serve,
  },
  host: {
    help: "command-host",
    options: [
      "server",
      "mode",
      "name",
      "rounds",
      "seconds",
      "survive",
      "no-advice",
      ...LOOK,
      "word",
      "clue",
      "code",
      ...DEAL,
    ],
    load: async () => (await import("../commands/rooms.ts")).host,
  },
  join: {
    operand: "CODE...",
    help: "command-join",
    options: ["server", "name", ...LOOK],
    load: async () => (await import("../commands/rooms.ts")).join,
  },
  completions: {
    operand: "bash|zsh|fish",
    help: "command-completions",
    options: [],
    load: async () => (await import("../commands/completions.ts")).completions,
  },
} satisfies Record<string, Command>;

export type CommandName = keyof typeof commands;
export const COMMANDS: Readonly<Record<CommandName, Command>> = commands;

/** Accepted by every command, so that an alias or a script can always pass them. */
export const COMMON_OPTIONS: readonly OptionName[] = ["plain", "ui", "no-save", "help", "version"];
