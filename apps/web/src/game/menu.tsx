import { MENU_MESSAGES, say } from "@hangman/messages";
import type { VNode } from "preact";
import { session } from "../platform/session.ts";
import { useKeys } from "./use-keys.ts";
import type { ViewProps } from "./view-props.ts";

interface MenuProps extends ViewProps {
  readonly isCompact?: boolean;
  /** Something else on the screen is the main action. */
  readonly isQuiet?: boolean;
}

/** The three choices, on the same number keys as in the terminal. */
export function Menu({ view, isCompact, isQuiet }: MenuProps): VNode {
  useKeys((key) => {
    const type = view.menu[Number(key) - 1];
    if (type) session.send({ type });
    return type !== undefined;
  });
  return (
    <fieldset class={isCompact ? "menu compact" : "menu"}>
      <legend class={isCompact ? "unseen" : undefined}>{say("choose")}</legend>
      {view.menu.map((type, index) => (
        <button
          key={type}
          type="button"
          class={`button ${type === "start" && !isQuiet ? "primary" : isCompact ? "quiet" : ""}`}
          aria-keyshortcuts={String(index + 1)}
          onClick={() => session.send({ type })}
        >
          {say(MENU_MESSAGES[type])}
        </button>
      ))}
    </fieldset>
  );
}
