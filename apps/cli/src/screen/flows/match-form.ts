import { cleanText, InputError, MATCH_LIMITS, pickRules, refusePlayers } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { MatchOptions } from "@hangman/session";
import type { FullScreen } from "../full-screen.ts";
import { type Field, fillIn } from "../widgets/form.ts";
import { askUntilValid } from "../widgets/question.ts";
import { ruleFields } from "./rule-fields.ts";

function parsePlayers(typed: string, isDuel: boolean): Partial<MatchOptions> {
  const players = typed.split(",").map(cleanText).filter(Boolean);
  if (players.length === 0) return { players: undefined };
  const refusal = refusePlayers(players);
  if (refusal) throw new InputError(refusal);
  if (isDuel && players.length !== 2) throw new InputError("duel-needs-two");
  return { players };
}

function fieldsOf(options: MatchOptions, type: "match" | "duel"): Field<MatchOptions>[] {
  const isDuel = type === "duel";
  const usual = say(isDuel ? "form-until-ended" : "form-usual-words");
  const question = {
    title: say("form-players"),
    lines: [isDuel ? say("duel-players-question") : say("players-question", MATCH_LIMITS.players)],
    prompt: say("players-prompt"),
  };
  return [
    {
      name: "form-players",
      current: options.players?.join(", ") ?? say(isDuel ? "form-no-names" : "form-alone"),
      change: (terminal) =>
        askUntilValid(terminal, question, (typed) => parsePlayers(typed, isDuel)),
    },
    ...ruleFields(type, options, usual),
  ];
}

/** The words and their rules are the options'. */
export async function setUp(app: FullScreen, type: "match" | "duel"): Promise<void> {
  const form = {
    title: say(type),
    submit: "form-start",
    fields: (options: MatchOptions) => fieldsOf(options, type),
    takeMessage: () => app.takeMessage(),
  } as const;
  const options = await fillIn<MatchOptions>(
    app.terminal,
    form,
    pickRules(app.game.settings, type),
  );
  if (options) await app.send({ type, ...options });
}
