import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { StorageError } from "../platform/database.ts";

export function messageOf(error: unknown): string {
  if (error instanceof StorageError) return `That cannot be done, because ${error.message}.`;
  return error instanceof Error ? error.message : String(error);
}

/** Neither part is set until the first answer comes. */
export interface Loaded<Value> {
  readonly value?: Value;
  readonly problem?: string;
}

/** Runs `load` again when the inputs change, and keeps the last answer until the new one comes. */
export function useLoaded<Value>(
  load: () => Promise<Value>,
  inputs: readonly unknown[] = [],
): Loaded<Value> {
  const [loaded, setLoaded] = useState<Loaded<Value>>({});
  useLayoutEffect(() => {
    let isCurrent = true;
    load().then(
      (value) => isCurrent && setLoaded({ value }),
      (error) => isCurrent && setLoaded({ problem: messageOf(error) }),
    );
    return () => {
      isCurrent = false;
    };
  }, inputs);
  return loaded;
}

/** Gives a ref whose element takes the focus when it appears, and again when `turn` changes. */
export function useFocus<Target extends HTMLElement>(turn?: unknown): { current: Target | null } {
  const ref = useRef<Target>(null);
  useLayoutEffect(() => ref.current?.focus(), [turn]);
  return ref;
}

export function useTitle(title: string): void {
  useEffect(() => {
    document.title = title.includes("Hangman") ? title : `${title} · Hangman`;
  }, [title]);
}

/** Whether a key belongs to the browser, or to the control that has the focus. */
function isTaken(event: KeyboardEvent): boolean {
  // Windows reports AltGr, which types letters such as ą, as Ctrl and Alt.
  const isShortcut =
    event.metaKey || ((event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph"));
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const pressesButton = (event.key === " " || event.key === "Enter") && within("button, a");
  return isShortcut || pressesButton || within("input, textarea, select, dialog[open]");
}

/** Offers the page each plain key press. `handle` says whether it used the key. */
export function useKeys(handle: (key: string) => boolean): void {
  const latest = useRef(handle);
  latest.current = handle;
  useLayoutEffect(() => {
    function onKeyDown(event: KeyboardEvent): void {
      if (event.repeat || event.isComposing || isTaken(event)) return;
      if (latest.current(event.key)) event.preventDefault();
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  }, []);
}

export interface Attempt {
  /** Why the last action failed. */
  readonly problem?: string;
  readonly attempt: (action: () => unknown) => Promise<void>;
}

export function useAttempt(): Attempt {
  const [problem, setProblem] = useState<string>();
  async function attempt(action: () => unknown): Promise<void> {
    setProblem(undefined);
    try {
      await action();
    } catch (error) {
      setProblem(messageOf(error));
    }
  }
  return { problem, attempt };
}
