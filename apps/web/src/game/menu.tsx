import { TEXTS } from "@hangman/session";
import type { VNode } from "preact";
import { currentRoute, navigate, replace } from "../navigation.ts";
import { useKeys } from "../ui/hooks.ts";

const CHOICES = [
  { key: "1", name: TEXTS.howTo, address: "how-to-play" },
  { key: "2", name: TEXTS.start, address: "round" },
  { key: "3", name: TEXTS.exit, address: "bye" },
] as const;

function choose(address: string): void {
  if (currentRoute().name === address) replace(address);
  else navigate(address);
}

/** The three choices, on the same number keys as in the terminal. */
export function Menu({ isCompact }: { readonly isCompact?: boolean }): VNode {
  useKeys((pressed) => {
    const choice = CHOICES.find(({ key }) => key === pressed);
    if (choice) choose(choice.address);
    return choice !== undefined;
  });
  const lookOf = (address: string): string => {
    if (isCompact) return "quiet";
    return address === "round" ? "primary" : "";
  };
  return (
    <fieldset class={isCompact ? "menu compact" : "menu"}>
      <legend class={isCompact ? "unseen" : undefined}>{TEXTS.choose}</legend>
      {CHOICES.map(({ key, name, address }) => (
        <button
          key={key}
          type="button"
          class={`button ${lookOf(address)}`}
          aria-keyshortcuts={key}
          onClick={() => choose(address)}
        >
          {name}
        </button>
      ))}
    </fieldset>
  );
}
