import type { RuleValue } from "@hangman/engine";

/** `name=value` for each that has a value, or the bare name of one that is on. */
export function writeFields(values: Readonly<Record<string, RuleValue | undefined>>): string[] {
  return Object.entries(values)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => (value === true ? name : `${name}=${value}`));
}

/** The result is unchecked. */
export function readFields(fields: readonly string[]): Record<string, RuleValue> {
  return Object.fromEntries(
    fields.map((field) => {
      const [name = "", value] = field.split(/=(.*)/s);
      return [name, value === undefined ? true : /^\d+$/.test(value) ? Number(value) : value];
    }),
  );
}
