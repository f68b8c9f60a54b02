import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { TextField } from "../ui/fields.tsx";

export const numbersTo = (count: number): number[] =>
  Array.from({ length: count }, (_, seat) => seat + 1);

export function NameFields({ count }: { readonly count: number }): VNode {
  return (
    <div class={count > 1 ? "pair" : undefined}>
      {numbersTo(count).map((number) => (
        <TextField
          key={number}
          label={say("setup-name", { number })}
          name={`player-${number}`}
          placeholder={say("player-number", { number })}
        />
      ))}
    </div>
  );
}

/** What was typed into the `NameFields` of a form. */
export function namesIn(text: (name: string) => string, count: number): string[] {
  return numbersTo(count).map((number) => text(`player-${number}`));
}
