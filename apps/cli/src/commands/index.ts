import type { CommandName } from "../arguments/commands.ts";
import type { Invocation } from "../arguments/invocation.ts";
import { daily, duel, guess, match, play, resume, review } from "./play.ts";

type Handler = (invocation: Invocation) => Promise<void>;

/** Playing comes with the app. Any other command's code is loaded only when it runs. */
export const HANDLERS: Record<CommandName, () => Promise<Handler>> = {
  play: async () => play,
  match: async () => match,
  report: async () => (await import("./report.ts")).report,
  resume: async () => resume,
  daily: async () => daily,
  challenge: async () => (await import("./challenge.ts")).challenge,
  pack: async () => (await import("./pack.ts")).pack,
  duel: async () => duel,
  guess: async () => guess,
  solve: async () => (await import("./solve.ts")).solve,
  words: async () => (await import("./words.ts")).words,
  lists: async () => (await import("./lists.ts")).lists,
  stats: async () => (await import("./records.ts")).stats,
  history: async () => (await import("./records.ts")).history,
  review: async () => review,
  export: async () => (await import("./transfer.ts")).exportTo,
  import: async () => (await import("./transfer.ts")).importFrom,
  erase: async () => (await import("./records.ts")).erase,
  web: async () => (await import("./web.ts")).web,
  serve: async () => (await import("./serve.ts")).serve,
  host: async () => (await import("./rooms.ts")).host,
  join: async () => (await import("./rooms.ts")).join,
  completions: async () => (await import("./completions.ts")).completions,
};
