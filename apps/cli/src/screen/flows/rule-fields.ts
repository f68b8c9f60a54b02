import { mayBeUnset, type Place, type Rules, type RuleValue, rulesAt } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Field, picked, toggled } from "../widgets/form.ts";

/** A row for each rule that a place offers. `open` says what it means to leave one without a value. */
export function ruleFields<Values extends Rules>(
  place: Place,
  values: Values,
  open?: string,
  rules = rulesAt(place),
): Field<Values>[] {
  return rules.map(([name, rule]) => {
    const to = (value?: RuleValue) => ({ [name]: value }) as Partial<Values>;
    const listed = rule.choices ?? rule.steps;
    if (!listed) return toggled(rule.label, values[name] === true, to(!values[name]));
    const unset = mayBeUnset(rule, place) ? (rule.unset ? say(rule.unset) : open) : undefined;
    const named = (value?: RuleValue): string =>
      (value === undefined && unset) || say("rule-value", { value: `${value ?? rule.default}` });
    const choices = unset ? [undefined, ...listed] : listed;
    return picked(rule.label, named(values[name]), () =>
      choices.map((value) => [named(value), to(value)]),
    );
  });
}
