import { afterNext, type Draft } from "../acting.ts";
import type { Opening } from "../commands.ts";
import { gameOf } from "../stage.ts";
import type { Opener } from "./opener.ts";
import { resume } from "./resume.ts";
import { daily, dealOfLength, dealRound, practise } from "./rounds.ts";

// A single round starts sooner without these.
const matches = (): Promise<typeof import("./matches.ts")> => import("./matches.ts");
const guessing = (): Promise<typeof import("./guessing.ts")> => import("./guessing.ts");

/** A match goes on to its end, and a shared list then begins anew, before the settings have a say. */
async function start(opener: Opener): Promise<Draft> {
  const { stage, ports } = opener;
  const current = stage.kind === "menu" ? stage.paused : stage;
  if (current?.kind !== "match") return dealRound(opener);
  const { state } = current.log;
  if (!state.matches("finished")) return afterNext(current, ports.now());
  const { challenge, deck } = state.context.rules;
  const isSharedList = challenge !== undefined && deck[0]?.mode === "list";
  return isSharedList ? (await matches()).matchAgain(opener, current.log) : dealRound(opener);
}

async function again(opener: Opener): Promise<Draft> {
  const { stage } = opener;
  if (stage.kind === "match") return (await matches()).matchAgain(opener, stage.log);
  if (stage.kind === "guessing") return (await guessing()).askForShape(opener);
  return gameOf(stage).context.round?.setup.mode === "practice"
    ? practise(opener)
    : dealRound(opener);
}

/** Deals or loads what a command asks for. It writes nothing, so it can be given up at any time. */
export async function open(opener: Opener, command: Opening): Promise<Draft> {
  switch (command.type) {
    case "start":
      return start(opener);
    case "length":
      return dealOfLength(opener, command.typed);
    case "again":
      return again(opener);
    case "daily":
      return daily(opener, command.date, command.edition);
    case "practise":
      return practise(opener);
    case "resume":
      return resume(opener, command.id);
    case "match":
      return (await matches()).match(opener, command, command.list);
    case "challenge":
      return (await matches()).challenge(opener, command.code, command);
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
