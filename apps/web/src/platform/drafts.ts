import { useState } from "preact/hooks";

const PREFIX = "hangman-draft ";
const LONGEST = 200_000;

/** Where storage is blocked, a draft still outlives its page, though not a reload. */
const drafts = new Map<string, unknown>();

export function storedDraft(key: string): unknown {
  try {
    return drafts.get(key) ?? JSON.parse(sessionStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

export function storeDraft(key: string, value: unknown): void {
  drafts.set(key, value);
  try {
    const json = JSON.stringify(value ?? null);
    sessionStorage.removeItem(PREFIX + key);
    if (value !== undefined && json.length <= LONGEST) sessionStorage.setItem(PREFIX + key, json);
  } catch {
    // The copy in memory will have to do.
  }
}

/** Like `useState`, but the value is there again when this tab comes back. Undefined forgets it. */
export function useDraft<Value>(key: string, initial: Value): [Value, (value?: Value) => void] {
  const [draft, setDraft] = useState(() => storedDraft(key) as Value | null | undefined);
  function change(value?: Value): void {
    storeDraft(key, value);
    setDraft(value);
  }
  return [draft ?? initial, change];
}

export function eraseDrafts(): void {
  drafts.clear();
  try {
    for (const key of Object.keys(sessionStorage))
      if (key.startsWith(PREFIX)) sessionStorage.removeItem(key);
  } catch {
    // Blocked storage holds none.
  }
}
