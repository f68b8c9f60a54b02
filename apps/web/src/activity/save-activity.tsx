import { activityPage, scormPackage } from "@hangman/activity";
import { InputError } from "@hangman/engine";
import { say, UI_LANGUAGES, uiLanguage } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download, fileNameFor } from "../platform/download.ts";
import { fetchText } from "../platform/fetch-text.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";

const FORMATS = {
  html: { make: activityPage, type: "text/html" },
  zip: { make: scormPackage, type: "application/zip" },
};

interface SaveActivityProps {
  readonly code: string;
  readonly title: string;
  /** It is the best way that the sender has. */
  readonly isFirst: boolean;
}

export function SaveActivity({ code, title, isFirst }: SaveActivityProps): VNode {
  const [ui, setUi] = useState(uiLanguage);
  const { problem, attempt } = useSingleAttempt();
  async function save(ending: keyof typeof FORMATS): Promise<void> {
    const kit = await fetchText("..", "activity").catch((cause) => {
      throw new InputError("worker-unreachable", undefined, { cause });
    });
    const { make, type } = FORMATS[ending];
    download(fileNameFor(title, ending), type, [new Uint8Array(make(kit, { code, ui }))]);
  }
  return (
    <section class="card">
      <h2>{say("activity-heading")}</h2>
      <p>{say("activity-about")}</p>
      <Select
        label={say("activity-language")}
        value={ui}
        options={Object.entries(UI_LANGUAGES)}
        onChange={setUi}
      />
      <Button look={isFirst ? "primary" : undefined} onClick={() => attempt(() => save("html"))}>
        {say("activity-save")}
      </Button>
      <p>{say("activity-scorm-about")}</p>
      <Button onClick={() => attempt(() => save("zip"))}>{say("activity-save-scorm")}</Button>
      <Problem>{problem}</Problem>
    </section>
  );
}
