import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { currentSettings } from "../platform/settings.ts";
import { Page } from "../ui/page.tsx";
import { Privacy } from "./privacy.tsx";
import { Transfer } from "./transfer.tsx";

export function DataPage(): VNode {
  // What was said of an import or an export may not hold after a change, so that part starts anew.
  const [changes, setChanges] = useState(0);
  const { saves } = currentSettings();
  return (
    <Page title={say("page-data")}>
      <Transfer key={changes} saves={saves} />
      <Privacy saves={saves} onChange={() => setChanges(changes + 1)} />
    </Page>
  );
}
