import type { MessageId } from "@hangman/engine";
import { say, UI_LANGUAGES } from "@hangman/messages";
import { BANKS } from "@hangman/words";
import { COMMANDS, COMMON_OPTIONS } from "../arguments/commands.ts";
import { OPTIONS, type Option, type OptionName } from "../arguments/options.ts";

/** What a shell can offer for an option's value or for an operand. */
export interface Offer {
  readonly words: readonly string[];
  readonly hasFiles: boolean;
}

export interface OptionOutline {
  readonly name: string;
  readonly summary: string;
  /** A flag has none. */
  readonly value?: Offer;
}

export interface CommandOutline {
  readonly name: string;
  readonly summary: string;
  readonly options: readonly OptionOutline[];
  readonly operand: Offer;
}

/** In a usage such as `N|auto`, capitals stand for something, and the rest is typed as it is. */
function offerFor(usage: string): Offer {
  const words = usage.split(/[[\]| ]/).filter((word) => /^[a-z][a-z\d-]*$/.test(word));
  return { words, hasFiles: usage.includes("FILE") };
}

function firstSentence(help: MessageId): string {
  return say(help).replace(/\.(\s.*)?$/s, "");
}

function outlineOf(name: OptionName): OptionOutline {
  const { value, help }: Option<unknown> = OPTIONS[name];
  const tags = Object.keys(name === "ui" ? UI_LANGUAGES : BANKS);
  const usage = value === "TAG" ? tags.join("|") : value;
  return { name, summary: firstSentence(help), value: usage ? offerFor(usage) : undefined };
}

/** The table of commands, as a shell needs it. */
export function outline(): CommandOutline[] {
  return Object.entries(COMMANDS).map(([name, { help, options, operand, needsSavedRounds }]) => ({
    name,
    summary: firstSentence(help),
    options: [...new Set([...options, ...COMMON_OPTIONS])]
      .filter((option) => option !== "no-save" || !needsSavedRounds)
      .map(outlineOf),
    operand: offerFor(operand ?? ""),
  }));
}

/** Each option that takes a value, once. The word after one is never a command. */
export function valuedOptions(commands: readonly CommandOutline[]): Required<OptionOutline>[] {
  const all = new Map(commands.flatMap(({ options }) => options.map((one) => [one.name, one])));
  return [...all.values()].flatMap(({ value, ...rest }) => (value ? [{ ...rest, value }] : []));
}
