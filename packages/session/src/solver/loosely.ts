import type { Advice, Position } from "@hangman/solver";
import type { Knowledge, SolverPort } from "./port.ts";

/**
 * For a pattern that a person gives, who may leave accents out (`arb_l`) or count ß and á as
 * letters of their own (`stra_e`). The first reading that any word fits is taken.
 */
export async function readLoosely(
  solver: SolverPort,
  knowledge: Knowledge,
  position: Position,
): Promise<{ readonly advice: Advice; readonly words: readonly string[] }> {
  const readings: [Knowledge, Position][] = [
    [knowledge, position],
    [knowledge, { ...position, unaccented: true }],
    [{ ...knowledge, strict: true }, position],
  ];
  for (const reading of readings) {
    const words = await solver.fitting(...reading);
    if (words.length > 0) return { advice: await solver.advise(...reading), words };
  }
  return { advice: await solver.advise(knowledge, position), words: [] };
}
