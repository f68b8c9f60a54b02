import { afterNext, type Draft } from "../acting.ts";
import type { Opening } from "../commands.ts";
import { gameOf } from "../stage.ts";
import { askForShape, startGuessing } from "./guessing.ts";
import { challenge, duel, match, matchAgain, retry } from "./matches.ts";
import type { Opener } from "./opener.ts";
import { resume } from "./resume.ts";
import { review } from "./review.ts";
import { daily, dealOfLength, dealRound, practise } from "./rounds.ts";

/** A match goes on to its end, and a shared list then begins anew, before the settings have a say. */
async function start(opener: Opener): Promise<Draft> {
  const { stage, ports } = opener;
  const current = stage.kind === "menu" ? stage.paused : stage;
  if (current?.kind !== "match") return dealRound(opener);
  const { state } = current.log;
  if (!state.matches("finished")) return afterNext(current, ports.now());
  const { challenge, deck } = state.context.rules;
  const isSharedList = challenge !== undefined && deck[0]?.mode === "list";
  return isSharedList ? matchAgain(opener, current.log) : dealRound(opener);
}

function again(opener: Opener): Promise<Draft> {
  const { stage } = opener;
  if (stage.kind === "match") return matchAgain(opener, stage.log);
  if (stage.kind === "guessing") return askForShape(opener);
  return gameOf(stage).context.round?.setup.mode === "practice"
    ? practise(opener)
    : dealRound(opener);
}

/** Deals or loads what a command asks for. It writes nothing, so it can be given up at any time. */
export function open(opener: Opener, command: Opening): Promise<Draft> {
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
      return match(opener, command, command.list);
    case "challenge":
      return challenge(opener, command.code, command);
    case "duel":
      return duel(opener, command);
    case "retry":
      return retry(opener, command.id);
    case "guessing":
      return askForShape(opener);
    case "shape":
      return startGuessing(opener, command.typed);
    case "review":
      return review(opener, command.id);
  }
}
