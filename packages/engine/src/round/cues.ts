import type { Move, Round } from "./events.ts";

const has = ({ moves }: Round, type: Move["type"]): boolean =>
  moves.some((move) => move.type === type);

/** The word is to be heard, and no device has yet failed to say it. */
export function restsOnVoice(round: Round): boolean {
  return round.setup.rules.say === true && !has(round, "voice.failed");
}

/** Nothing else tells which word to spell. Whoever gave the word as an option knows it. */
function lacksCue(round: Round): boolean {
  const { mode, rules } = round.setup;
  return rules.spell === true && mode !== "word" && !rules.look && !restsOnVoice(round);
}

export function isClueShown(round: Round): boolean {
  const { setup, moves } = round;
  const asked = moves.some((move) => move.type === "hint.given" && move.hint.kind === "clue");
  return setup.clue !== undefined && (asked || setup.rules.clueShown === true || lacksCue(round));
}

/** By the rule, or as the cue of last resort. */
export function isWordOnShow(round: Round): boolean {
  const { clue, rules } = round.setup;
  const isDue = rules.look === true || (clue === undefined && lacksCue(round));
  return isDue && !has(round, "word.covered");
}
