import {
  mayBeUnset,
  type Place,
  type Rule,
  type Rules,
  type RuleValue,
  rulesAt,
} from "@hangman/engine";
import { say } from "@hangman/messages";
import type { ComponentChildren, VNode } from "preact";
import { PICTURES } from "../pictures/names.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { type Option, Select } from "../ui/fields.tsx";
import { capitalised } from "../ui/options.ts";

interface RuleFieldProps {
  readonly rule: Rule;
  readonly value?: RuleValue;
  /** What no value means. A choice without this must be made. */
  readonly unset?: string;
  readonly onChange: (value?: RuleValue) => void;
}

function RuleField({ rule, value, unset, onChange }: RuleFieldProps): VNode {
  const label = say(rule.label);
  if (rule.choices) {
    const named = (value?: RuleValue): string =>
      capitalised(say("rule-value", { value: `${value}` }));
    const options = rule.choices.map(
      (choice): Option<RuleValue | undefined> => [choice, named(choice)],
    );
    if (unset) options.unshift([undefined, capitalised(unset)]);
    const shown = unset ? value : (value ?? rule.default);
    return (
      <Select
        label={label}
        value={shown}
        options={options}
        absentName={named(shown)}
        onChange={onChange}
      />
    );
  }
  if (!rule.limits) {
    const hint = rule.hint && say(rule.hint);
    return <Checkbox label={label} hint={hint} checked={value === true} onChange={onChange} />;
  }
  return (
    <label class="field">
      {label}
      <input
        type="number"
        inputMode="numeric"
        defaultValue={value?.toString()}
        {...rule.limits}
        placeholder={unset && capitalised(unset)}
        onInput={({ currentTarget: { value } }) =>
          onChange(value === "" ? undefined : Number(value))
        }
      />
    </label>
  );
}

interface RuleFieldsProps {
  readonly place: Place;
  /** If they are not just those of the place. */
  readonly rules?: ReturnType<typeof rulesAt<Place>>;
  readonly values: Rules;
  /** What it means to leave a rule without a value, where that depends on the game. */
  readonly open?: string;
  readonly onChange: (changes: Rules) => void;
  /** They stand between the rules that have a value and those that are on or off. */
  readonly children?: ComponentChildren;
}

/** A field for each rule that a place offers. */
export function RuleFields(props: RuleFieldsProps): VNode {
  const { place, rules = rulesAt(place), values, open, onChange, children } = props;
  const fields = (areFlags: boolean): VNode[] =>
    rules
      .filter(([, { choices, limits }]) => !(choices ?? limits) === areFlags)
      .map(([name, rule]) => (
        <RuleField
          key={name}
          rule={name === "picture" ? { ...rule, choices: PICTURES } : rule}
          value={values[name]}
          unset={mayBeUnset(rule, place) ? (rule.unset ? say(rule.unset) : open) : undefined}
          onChange={(value) => onChange({ [name]: value })}
        />
      ));
  const valued = fields(false);
  return (
    <>
      {valued.length > 0 && <div class="pair">{valued}</div>}
      {children}
      {fields(true)}
    </>
  );
}

export function FoldedRules(props: RuleFieldsProps): VNode {
  return (
    <details>
      <summary>{say("preset-rules")}</summary>
      <div class="stack">
        <RuleFields {...props} />
      </div>
    </details>
  );
}
