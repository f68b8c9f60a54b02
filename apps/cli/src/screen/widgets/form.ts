import type { MessageId } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { Terminal } from "../device/terminal.ts";
import type { Message } from "../drawing/frame.ts";
import { pick } from "./picker.ts";
import { messageFor } from "./question.ts";

export type Choice<Values> = readonly [label: string, change: Partial<Values>];

export interface Field<Values> {
  readonly name: MessageId;
  readonly current: string;
  /** Null for no change. */
  change(terminal: Terminal): Promise<Partial<Values> | null>;
}

export function picked<Values>(
  name: MessageId,
  current: string,
  offer: () => Promise<Choice<Values>[]> | Choice<Values>[],
): Field<Values> {
  async function change(terminal: Terminal): Promise<Partial<Values> | null> {
    const choices = await offer();
    const rows = choices.map(([label]) => label);
    const index = await pick(terminal, { title: say(name), rows, selected: rows.indexOf(current) });
    return choices[index ?? -1]?.[1] ?? null;
  }
  return { name, current, change };
}

export function toggled<Values>(
  name: MessageId,
  isOn: boolean,
  flipped: Partial<Values>,
): Field<Values> {
  return { name, current: say(isOn ? "form-on" : "form-off"), change: async () => flipped };
}

export interface Form<Values> {
  readonly title: string;
  /** The id of a first row that ends the form. Without it, only Esc does. */
  readonly submit?: MessageId;
  fields(values: Values): Field<Values>[];
  /** May throw to refuse a change. */
  accept?(values: Values): Promise<void>;
  takeMessage(values: Values): Message | undefined;
}

/** Rows of values to change. Gives the values once they are submitted, and null after Esc. */
export async function fillIn<Values>(
  terminal: Terminal,
  form: Form<Values>,
  initial: Values,
): Promise<Values | null> {
  const lead = form.submit ? [[say(form.submit), ""]] : [];
  let values = initial;
  let message = form.takeMessage(values);
  for (let selected: number | null = 0; ; ) {
    const fields = form.fields(values);
    const rows = [...lead, ...fields.map(({ name, current }) => [say(name), current])];
    const action = form.submit ? "key-choose" : "key-change";
    selected = await pick(terminal, { title: form.title, rows, selected, message, action });
    if (selected === null) return null;
    const field = fields[selected - lead.length];
    if (!field) return values;
    try {
      const changed = { ...values, ...(await field.change(terminal)) };
      await form.accept?.(changed);
      values = changed;
      message = form.takeMessage(values);
    } catch (error) {
      message = messageFor(error);
    }
  }
}
