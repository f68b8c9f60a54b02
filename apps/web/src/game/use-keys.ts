import { useLayoutEffect, useRef } from "preact/hooks";

function isShortcut(event: KeyboardEvent): boolean {
  if (event.metaKey) return true;
  // Windows reports AltGr, which types letters such as ą, as Ctrl and Alt.
  if (event.getModifierState("AltGraph")) return false;
  // Apple's Option key types such letters too, and is reported as Alt.
  const typesWithOption = /^(Mac|iP)/.test(navigator.platform) && event.key.length === 1;
  return event.ctrlKey || (event.altKey && !typesWithOption);
}

/** Whether a key belongs to the browser, or to the control that has the focus. */
function isTaken(event: KeyboardEvent): boolean {
  const within = (selector: string): boolean =>
    event.target instanceof Element && event.target.closest(selector) !== null;
  const pressesButton = (event.key === " " || event.key === "Enter") && within("button, a");
  return isShortcut(event) || pressesButton || within("input, textarea, select, dialog[open]");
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
