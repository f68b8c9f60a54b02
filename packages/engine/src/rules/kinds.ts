import * as v from "valibot";
import type { MessageId } from "../message-id.ts";
import { type Limits, wholeNumber } from "../schema.ts";

/** Where a rule can be offered. Each is a form in the apps, and the options of a command. */
export type Place =
  /** The player's settings, which are saved, and count wherever words are dealt. */
  | "settings"
  | "match"
  | "duel"
  | "room"
  /** A challenge or a homework, and so its code. */
  | "challenge"
  /** A list's details. They go with the list, and override the settings. */
  | "list"
  /** Not a form: the rule is stored under its name in each round's `rules`, and in a result code. */
  | "round";

export type RuleValue = boolean | number | string;

/** What a rule can hold. Without `choices` or `limits`, it is on or off. */
interface Kind<Value extends RuleValue> {
  readonly schema: v.GenericSchema<Value>;
  /** What a form lists. */
  readonly choices?: readonly Value[];
  /** Any whole number within these will do. */
  readonly limits?: Limits;
}

export interface Rule extends Kind<RuleValue> {
  readonly default: RuleValue | undefined;
  readonly label: MessageId;
  readonly hint?: MessageId;
  /** What a form calls the lack of a value, where a rule may be left open. */
  readonly unset?: MessageId;
  /** The numbers to list where none can be typed. */
  readonly steps?: readonly number[];
  /** Its command option, without the dashes. */
  readonly option: string;
  /** The option's values for on and off, if it is not a bare flag. */
  readonly onOff?: readonly [string, string];
  readonly help: MessageId;
  readonly offered: readonly Place[];
}

export const FLAG: Kind<boolean> & { readonly default: false } = {
  schema: v.boolean(),
  default: false,
};

/** The message `rule-value` names each choice. */
export function oneOf<const Value extends RuleValue>(choices: readonly Value[]): Kind<Value> {
  return { schema: v.custom((value) => choices.includes(value as Value)), choices };
}

export function within(limits: Limits): Kind<number> {
  return { schema: wholeNumber(limits), limits };
}
