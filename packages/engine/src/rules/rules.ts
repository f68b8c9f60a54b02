import * as v from "valibot";
import { InputError, type Notice, notice } from "../notice.ts";
import { excerpt } from "../text.ts";
import type { Place, Rule } from "./kinds.ts";
import { RULES } from "./table.ts";

type Table = typeof RULES;
export type RuleName = keyof Table;
type ValueOf<Name extends RuleName> = v.InferOutput<Table[Name]["schema"]>;

export type NameAt<Where extends Place> = {
  [Name in RuleName]: Where & Table[Name]["offered"][number] extends never ? never : Name;
}[RuleName];

/** Rules as one value. One that is left out has not been chosen. */
export type Rules<Where extends Place = Place> = {
  readonly [Name in NameAt<Where>]?: ValueOf<Name>;
};

/** The rules that are offered in any of some places, or else all of them. */
export function rulesAt<Where extends Place>(...places: Where[]): [NameAt<Where>, Rule][] {
  const isWanted = ({ offered }: Rule): boolean =>
    places.length === 0 || places.some((place) => offered.includes(place));
  return Object.entries<Rule>(RULES).filter(([, rule]) => isWanted(rule)) as [
    NameAt<Where>,
    Rule,
  ][];
}

/** Whether a form may leave a rule without a value. In the settings, one with a default has one. */
export function mayBeUnset(rule: Rule, place: Place): boolean {
  return rule.default === undefined || (rule.unset !== undefined && place !== "settings");
}

function mapRules<Result>(places: Place[], map: (name: RuleName, rule: Rule) => unknown): Result {
  const entries = rulesAt(...places).map(([name, rule]) => [name, map(name, rule)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined)) as Result;
}

/** Out of anything that holds rules, such as the settings or a list, those of some places. */
export function pickRules<Where extends Place>(from: Rules, ...places: Where[]): Rules<Where> {
  return mapRules(places, (name) => from[name]);
}

/** As `pickRules`, without those that are off: a reader need only know the rules in force. */
export function rulesInForce<Where extends Place>(from: Rules, ...places: Where[]): Rules<Where> {
  return mapRules(places, (name) => from[name] || undefined);
}

/** As `pickRules`, for laying over others: a rule that has no default may be given as undefined. */
export function overridesIn(from: Rules): Rules {
  const lifted = rulesAt().filter(([name, rule]) => name in from && rule.default === undefined);
  return { ...Object.fromEntries(lifted.map(([name]) => [name, undefined])), ...pickRules(from) };
}

/** For a `v.strictObject`, so that a rule which is not known here is refused and never ignored. */
export function ruleSchemas<Where extends Place>(
  ...places: Where[]
): { [Name in NameAt<Where>]: v.OptionalSchema<v.GenericSchema<ValueOf<Name>>, undefined> } {
  return mapRules(places, (_, { schema }) => v.optional(schema));
}

/** For the settings, in which a rule that is missing or makes no sense has its default. */
export function settingSchemas(): {
  [Name in NameAt<"settings">]: v.GenericSchema<unknown, ValueOf<Name> | Table[Name]["default"]>;
} {
  return mapRules(["settings"], (_, rule) =>
    v.optional(v.fallback(rule.schema, rule.default as never), rule.default),
  );
}

const unknownRule = (name: string): Notice => notice("unknown-rule", { name: excerpt(name) });

/** Names the rule that a strict schema did not know, if that is why it refused something. */
export function unknownRuleIn(issues: readonly v.BaseIssue<unknown>[] = []): Notice | null {
  for (const { type, expected, input, issues: inner } of issues) {
    const isUnknown = type === "strict_object" && expected === "never";
    const found = isUnknown ? unknownRule(String(input)) : unknownRuleIn(inner);
    if (found) return found;
  }
  return null;
}

/** Throws an InputError for a rule or a value that these places do not know. */
export function checkedRules<Where extends Place>(given: object, ...places: Where[]): Rules<Where> {
  const known = new Map<string, Rule>(rulesAt(...places));
  for (const [name, value] of Object.entries(given)) {
    const rule = known.get(name);
    if (!rule) throw new InputError(unknownRule(name));
    if (v.is(rule.schema, value)) continue;
    if (!rule.limits || typeof value !== "number")
      throw new InputError(unknownRule(`${name}=${value}`));
    throw new InputError("rule-out-of-range", { ...rule.limits, rule: notice(rule.label), value });
  }
  return given;
}
