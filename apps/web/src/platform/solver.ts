import type { SolverPort } from "@hangman/session";
import { connect } from "../workers/rpc.ts";

export const solver = connect<SolverPort>(
  () => new Worker(new URL("../workers/solver.ts", import.meta.url), { type: "module" }),
);
