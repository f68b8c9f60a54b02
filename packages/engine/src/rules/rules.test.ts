import * as v from "valibot";
import { expect, test } from "vitest";
import {
  checkedRules,
  pickRules,
  ruleSchemas,
  rulesAt,
  rulesInForce,
  unknownRuleIn,
} from "./rules.ts";

test.each(rulesAt())("the default and the steps of %s are values that it can hold", (_, rule) => {
  const values = [rule.default ?? [], rule.steps ?? []].flat();
  expect(values.filter((value) => !v.is(rule.schema, value))).toEqual([]);
});

test("no two rules have one option", () => {
  expect(new Set(rulesAt().map(([, { option }]) => option)).size).toBe(rulesAt().length);
});

test("a place takes only its own rules, and one that is off is not in force", () => {
  const settings = { lang: "de", misses: 9, strictAccents: false, givesArticles: true };
  expect(pickRules(settings, "list")).toStrictEqual({ strictAccents: false, givesArticles: true });
  expect(rulesInForce(settings)).toStrictEqual({ misses: 9, givesArticles: true });
});

test("a rule that is not known is refused by its name, and a wrong value is not taken for one", () => {
  const Stored = v.union([v.string(), v.object({ rules: v.strictObject(ruleSchemas()) })]);
  const refusal = (rules) => unknownRuleIn(v.safeParse(Stored, { rules }).issues);
  expect(refusal({ clues: true, rhymes: true })?.values).toEqual({ name: "rhymes" });
  expect(refusal({ clues: 7 })).toBeNull();
  expect(() => checkedRules({ toString: true })).toThrow("unknown-rule");
});
