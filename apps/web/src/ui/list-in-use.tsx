import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { allLists } from "../platform/list-store.ts";
import { chooseBuiltInWords, currentSettings } from "../platform/settings.ts";
import { useLoaded } from "./hooks.ts";
import "./list-in-use.css";

async function titleOf(list: string | undefined): Promise<string | undefined> {
  if (list === undefined) return undefined;
  return (await allLists()).find(({ id }) => id === list)?.title ?? say("untitled");
}

/** Says that the settings hold a list, if they do, and offers the way back. */
export function ListInUse({ onLeave }: { readonly onLeave?: () => void }): VNode | null {
  const [{ list }, setSettings] = useState(currentSettings);
  const title = useLoaded(() => titleOf(list), [list]).value;
  function leave(): void {
    // The button is about to go, and would take the focus with it.
    document.querySelector("h1")?.focus();
    setSettings(chooseBuiltInWords());
    onLeave?.();
  }
  if (title === undefined) return null;
  return (
    <small class="list-in-use">
      <span>{say("using-list", { title })}</span>{" "}
      <button type="button" onClick={leave}>
        {say("words-built-in")}
      </button>
    </small>
  );
}
