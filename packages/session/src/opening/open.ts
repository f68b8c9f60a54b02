import type { MatchLog } from "@hangman/journal";
import type { Opening } from "../commands.ts";
import type { Draft } from "../flow/facts.ts";

import type { Opener } from "./opener.ts";
import { resume } from "./resume.ts";
import { daily, dealOfLength, dealRound, practise } from "./rounds.ts";

// A single round starts sooner without these.
const matches = (): Promise<typeof import("./matches.ts")> => import("./matches.ts");
const guessing = (): Promise<typeof import("./guessing.ts")> => import("./guessing.ts");

/** Deals or loads what a command asks for. It writes nothing, so it can be given up at any time. */
export async function open(opener: Opener, command: Opening): Promise<Draft> {
  switch (command.type) {
    case "start":
      return dealRound(opener);
    case "length":
      return dealOfLength(opener, command.typed);
    case "again":
      return (await matches()).matchAgain(opener, opener.shown.play?.log as MatchLog);
    case "daily":
      return daily(opener, command.date, command.edition);
    case "practise":
      return practise(opener);
    case "resume":
      return resume(opener, command.id);
    case "match":
      return (await matches()).match(opener, command);
    case "challenge":
      return (await matches()).challenge(opener, command);
    case "duel":
      return (await matches()).duel(opener, command);
    case "retry":
      return (await matches()).retry(opener, command.id);
    case "guessing":
      return (await guessing()).askForShape(opener);
    case "shape":
      return (await guessing()).startGuessing(opener, command.typed);
    case "review":
      return (await import("./review.ts")).review(opener, command.id);
  }
}
