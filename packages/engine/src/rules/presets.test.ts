import { expect, test } from "vitest";
import { PRESET_NAMES, PRESETS, presetChanges, presetOf } from "./presets.ts";

const after = (rules, name) => ({ ...rules, ...presetChanges(rules, name) });

test.for(PRESET_NAMES)("%s is the same, whichever preset came before", (name) => {
  for (const before of PRESET_NAMES) {
    const rules = after(after({ misses: 6 }, before), name);
    expect(rules).toEqual({ misses: 6, ...PRESETS[name] });
    expect(presetOf(rules)).toBe(name);
  }
});

test("a teacher's own limits outlast a change of preset", () => {
  expect(after({ misses: 3, seconds: 60 }, "spelling")).toMatchObject({ misses: 3, seconds: 60 });
});

test("a spelling that is not spoken is none of the presets", () => {
  expect(presetOf({ spell: true })).toBeUndefined();
});
