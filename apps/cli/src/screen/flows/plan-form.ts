import { type Place, PRESET_NAMES, presetChanges, presetOf, rulesInForce } from "@hangman/engine";
import { cueText, PRESET_MESSAGES, say } from "@hangman/messages";
import { type Plan, planFrom, planned, settingsOfPlan, whyNothingToDeal } from "@hangman/session";
import type { LocalGame } from "../../local-game.ts";
import type { Message } from "../drawing/frame.ts";
import type { FullScreen } from "../full-screen.ts";
import { type Field, type Form, fillIn } from "../widgets/form.ts";
import { pick } from "../widgets/picker.ts";
import { ruleFields } from "./rule-fields.ts";
import { wordFields } from "./settings.ts";

export function firstPlan(game: LocalGame): Plan {
  return planFrom(game.settings, game.listNamed(game.settings.list));
}

export function presetField(plan: Plan): Field<Plan> {
  const chosen = presetOf(plan);
  return {
    name: "preset-label",
    current: say(chosen ? PRESET_MESSAGES[chosen][0] : "preset-none"),
    async change(terminal) {
      const rows = PRESET_NAMES.map((name) => PRESET_MESSAGES[name].map((id) => say(id)));
      const selected = PRESET_NAMES.indexOf(chosen ?? "guessing");
      const name =
        PRESET_NAMES[(await pick(terminal, { title: say("preset-label"), rows, selected })) ?? -1];
      return name ? presetChanges(plan, name) : null;
    },
  };
}

/** A list that is chosen brings its rules. */
export function plannedWords(game: LocalGame, plan: Plan): Field<Plan>[] {
  return wordFields(game, settingsOfPlan(plan)).map((field) => ({
    ...field,
    async change(terminal) {
      const change = await field.change(terminal);
      return { ...change, ...rulesInForce(game.listNamed(change?.list) ?? {}, "list") };
    },
  }));
}

/** One row, which opens a form of the single rules. `open` is as for `ruleFields`. */
export function foldedRules(plan: Plan, place: Place, open?: string): Field<Plan> {
  return {
    name: "preset-rules",
    current: "",
    async change(terminal) {
      let changed = plan;
      const form: Form<Plan> = {
        title: say("preset-rules"),
        fields: (values) => ruleFields(place, values, open, planned(place)),
        accept: async (values) => {
          changed = values;
        },
        takeMessage: () => undefined,
      };
      await fillIn(terminal, form, plan);
      return changed;
    },
  };
}

/** Says what pupils get who have no voice, and why there would be no word, as soon as that is so. */
export function remarksOn(
  app: FullScreen,
  isRoom = false,
): Pick<Form<Plan>, "accept" | "takeMessage"> {
  const { game } = app;
  return {
    async accept(plan) {
      const reason = await whyNothingToDeal(game.ports, {
        ...settingsOfPlan(plan),
        practice: undefined,
      });
      if (reason) app.note(reason);
    },
    takeMessage(plan): Message | undefined {
      const text = cueText(plan, game.listNamed(plan.list)?.entries, isRoom);
      return app.takeMessage() ?? (text === null ? undefined : { text, tone: "notice" });
    },
  };
}
