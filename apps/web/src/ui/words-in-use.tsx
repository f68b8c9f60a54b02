import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { currentSettings } from "../platform/settings.ts";
import { Link } from "./link.tsx";
import { ListInUse } from "./list-in-use.tsx";
import { languageName } from "./options.ts";

/** The language or the list that the solver goes by. */
export function WordsInUse(): VNode {
  const [{ list, lang }, setSettings] = useState(currentSettings);
  if (list !== undefined) return <ListInUse onLeave={() => setSettings(currentSettings())} />;
  return (
    <small>
      {say("words-in-use", { name: languageName(lang) })}{" "}
      <Link to="settings">{say("words-in-use-change")}</Link>
    </small>
  );
}
