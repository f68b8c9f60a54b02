import type { Entry } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { VERBATIM } from "../ui/fields.tsx";
import { SuggestPictures } from "./suggest-pictures.tsx";

const ROWS_AT_ONCE = 50;
const PARTS = [
  ["text", "preview-word", "edit-word"],
  ["clue", "preview-clue", "edit-clue"],
  ["category", "preview-category", "edit-category"],
] as const;

interface EntryRowsProps {
  readonly entries: readonly Entry[];
  readonly lang: string;
  readonly onChange: (entries: readonly Entry[]) => void;
}

/** A row of fields for each entry. A long list shows some, and a way to find the others. */
export function EntryRows({ entries, lang, onChange }: EntryRowsProps): VNode {
  const [limit, setLimit] = useState(ROWS_AT_ONCE);
  // Found once, so that a row does not vanish while it is being corrected.
  const [found, setFound] = useState<readonly number[]>();
  const list = useRef<HTMLOListElement>(null);
  const places = found ?? [...entries.keys()];

  function find(typed: string): void {
    const fits = (at: number): boolean =>
      entries[at]?.text.toLowerCase().includes(typed.trim().toLowerCase()) === true;
    setFound(typed.trim() ? [...entries.keys()].filter(fits) : undefined);
  }

  function remove(at: number): void {
    list.current?.focus({ preventScroll: true });
    setFound(
      found?.filter((place) => place !== at).map((place) => (place > at ? place - 1 : place)),
    );
    onChange(entries.toSpliced(at, 1));
  }

  return (
    <>
      <SuggestPictures entries={entries} lang={lang} onChange={onChange} />
      {(found || entries.length > ROWS_AT_ONCE) && (
        <label class="field">
          {say("edit-find")}
          <input
            type="search"
            onInput={({ currentTarget }) => find(currentTarget.value)}
            {...VERBATIM}
          />
        </label>
      )}
      <ol ref={list} class="entry-rows" tabIndex={-1} aria-label={say("edit-entries")}>
        {places.slice(0, limit).map((at) => (
          <li key={at} class="field">
            {PARTS.map(([part, name, label]) => (
              <input
                key={part}
                type="text"
                lang={part === "text" ? lang : undefined}
                aria-label={say(label, { number: at + 1 })}
                placeholder={say(name)}
                value={entries[at]?.[part] ?? ""}
                onInput={({ currentTarget: { value } }) =>
                  onChange(entries.with(at, { ...(entries[at] as Entry), [part]: value }))
                }
                {...VERBATIM}
              />
            ))}
            <Button
              label={say("edit-remove", { word: entries[at]?.text ?? "" })}
              onClick={() => remove(at)}
            >
              ×
            </Button>
          </li>
        ))}
      </ol>
      {places.length > limit && (
        <Button onClick={() => setLimit(limit + ROWS_AT_ONCE)}>{say("edit-show-more")}</Button>
      )}
    </>
  );
}
