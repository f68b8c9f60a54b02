import { TEXTS } from "@hangman/session";
import type { VNode } from "preact";
import { currentRoute, navigate } from "../navigation.ts";
import { useKeys } from "../ui/hooks.ts";

const CHOICES = [
  { key: "1", name: TEXTS.howTo, address: "how-to-play" },
  { key: "2", name: TEXTS.start, address: "round" },
  { key: "3", name: TEXTS.exit, address: "bye" },
] as const;

interface MenuProps {
  readonly isCompact?: boolean;
  /** Starts the next round from the same words, where those are not the settings'. */
  readonly onStart?: () => void;
}

/** The three choices, on the same number keys as in the terminal. */
export function Menu({ isCompact, onStart }: MenuProps): VNode {
  function choose(address: string): void {
    if (address === "round" && onStart) onStart();
    else if (address !== currentRoute().name) navigate(address);
  }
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
