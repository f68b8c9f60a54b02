// Plays ten rounds, and sees only what a player sees. Run it with: node bot.mjs [LANGUAGE]
import { createSession, loadSolver, perform, positionOf } from "hangman";

const lang = process.argv[2] ?? "en";
const solver = await loadSolver(lang);
const session = createSession({ settings: { lang, seed: "bot" } });

for (let played = 0; played < 10; played += 1) {
  let { round } = await perform(session, { type: "start" });
  while (round?.outcome === "unfinished") {
    const { letter } = solver.advise(positionOf(round));
    ({ round } = await perform(session, { type: "move", typed: letter }));
  }
  console.log(`${round?.outcome} ${round?.word}, misses: ${round?.misses}`);
}
