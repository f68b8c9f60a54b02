import * as v from "valibot";
import { parseLanguage } from "./letters/languages.ts";

type Frozen<Value> = Value extends object
  ? { readonly [Key in keyof Value]: Frozen<Value[Key]> }
  : Value;

/** The type of what a schema accepts, so that the two are written once. */
export type Infer<Schema extends v.GenericSchema> = Frozen<v.InferOutput<Schema>>;

// Saved text goes to terminals, so text that holds a control character is damaged.
export const Text = v.pipe(v.string(), v.regex(/^[ -~\u00A0-\uFFFF]*$/));

export const Language = v.pipe(
  v.string(),
  v.check((tag) => parseLanguage(tag) === tag),
);

export interface Limits {
  readonly min: number;
  readonly max: number;
}

export function wholeNumber({ min, max }: Limits): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
}
