import { cleanText, InputError, MATCH_LIMITS, pickRules, refusePlayers } from "@hangman/engine";
import { say, twoTeams } from "@hangman/messages";
import {
  categoriesOnOffer,
  type MatchOptions,
  type Plan,
  rulesOfPlan,
  wordChoiceIn,
} from "@hangman/session";
import type { FullScreen } from "../full-screen.ts";
import { type Field, type Form, fillIn } from "../widgets/form.ts";
import { pick } from "../widgets/picker.ts";
import { askUntilValid } from "../widgets/question.ts";
import { firstPlan, foldedRules, plannedWords, presetField, remarksOn } from "./plan-form.ts";
import { ruleFields } from "./rule-fields.ts";

function parsePlayers(typed: string, isDuel: boolean): Partial<MatchOptions> {
  const players = typed.split(",").map(cleanText).filter(Boolean);
  if (players.length === 0) return { players: undefined };
  const refusal = refusePlayers(players);
  if (refusal) throw new InputError(refusal);
  if (isDuel && players.length !== 2) throw new InputError("duel-needs-two");
  return { players };
}

function playersField({ players }: MatchOptions, isDuel: boolean): Field<MatchOptions> {
  const question = {
    title: say("form-players"),
    lines: [isDuel ? say("duel-players-question") : say("players-question", MATCH_LIMITS.players)],
    prompt: say("players-prompt"),
  };
  return {
    name: "form-players",
    current: players?.join(", ") ?? say(isDuel ? "form-no-names" : "form-alone"),
    change: (terminal) => askUntilValid(terminal, question, (typed) => parsePlayers(typed, isDuel)),
  };
}

export async function setUpDuel(app: FullScreen): Promise<void> {
  const form: Form<MatchOptions> = {
    title: say("duel"),
    submit: "form-start",
    fields: (options) => [
      playersField(options, true),
      ...ruleFields("duel", options, say("form-until-ended")),
    ],
    takeMessage: () => app.takeMessage(),
  };
  const options = await fillIn(app.terminal, form, pickRules(app.game.settings, "duel"));
  if (options) await app.send({ type: "duel", ...options });
}

export async function setUpMatch(app: FullScreen): Promise<void> {
  const form: Form<Plan & MatchOptions> = {
    title: say("match"),
    submit: "form-start",
    fields: (plan) => [
      playersField(plan, false),
      presetField(plan),
      ...plannedWords(app.game, plan),
      foldedRules(plan, "match", say("form-usual-words")),
    ],
    ...remarksOn(app),
  };
  const plan = await fillIn<Plan & MatchOptions>(app.terminal, form, firstPlan(app.game));
  if (!plan) return;
  const { players } = plan;
  await app.send({
    type: "match",
    ...rulesOfPlan(plan, "match"),
    words: wordChoiceIn(plan),
    players,
  });
}

/** A theme is all that there is to choose. */
export async function setUpTeams(app: FullScreen): Promise<void> {
  const { ports, settings } = app.game;
  const { lang } = settings;
  const rows = await categoriesOnOffer(ports, { ...settings, ...wordChoiceIn({ lang }) });
  const category = rows[(await pick(app.terminal, { title: say("teams-title"), rows })) ?? -1];
  if (category) await app.send({ type: "match", words: { lang, category }, players: twoTeams() });
}
