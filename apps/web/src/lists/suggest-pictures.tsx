import type { Entry } from "@hangman/engine";
import { say } from "@hangman/messages";
import { firstBank, suggestPictures } from "@hangman/words";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { loadBank } from "../platform/banks.ts";
import { Button } from "../ui/button.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import "./suggest-pictures.css";

interface SuggestPicturesProps {
  readonly entries: readonly Entry[];
  readonly lang: string;
  readonly onChange: (entries: readonly Entry[]) => void;
}

/** A word may have another sense than its picture, so none is added before it has been seen. */
export function SuggestPictures({ entries, lang, onChange }: SuggestPicturesProps): VNode | null {
  const [suggested, setSuggested] = useState<ReadonlyMap<string, string>>();
  const [refused, setRefused] = useState<readonly string[]>([]);
  const { problem, attempt } = useSingleAttempt();
  if (!firstBank([lang])) return null;

  async function suggest(): Promise<void> {
    setSuggested(await suggestPictures(loadBank, lang, entries));
  }

  function toggle(text: string): void {
    setRefused(refused.includes(text) ? refused.filter((it) => it !== text) : [...refused, text]);
  }

  function accept(): void {
    onChange(
      entries.map((entry) => {
        const picture = !refused.includes(entry.text) && suggested?.get(entry.text);
        return picture ? { ...entry, clue: `${picture} ${entry.clue ?? ""}`.trim() } : entry;
      }),
    );
    setSuggested(undefined);
  }

  if (!suggested?.size) {
    return (
      <div class="stack">
        <div class="row">
          <Button onClick={() => attempt(suggest)}>{say("pictures-suggest")}</Button>
        </div>
        {suggested && <p role="status">{say("pictures-none")}</p>}
        <Problem>{problem}</Problem>
      </div>
    );
  }
  return (
    <fieldset class="suggested-pictures">
      <legend>{say("pictures-choose")}</legend>
      {[...suggested].map(([text, picture]) => (
        <label key={text} lang={lang} translate={false}>
          <input type="checkbox" checked={!refused.includes(text)} onChange={() => toggle(text)} />
          <span>{picture}</span> {text}
        </label>
      ))}
      <div class="row">
        <Button onClick={accept}>{say("pictures-accept")}</Button>
        <Button onClick={() => setSuggested(undefined)}>{say("pictures-cancel")}</Button>
      </div>
    </fieldset>
  );
}
