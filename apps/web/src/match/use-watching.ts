import { useLayoutEffect } from "preact/hooks";
import { session } from "../platform/session.ts";

/** Lets a word's clock run while this is on the page, and the page is in sight. */
export function useWatching(): void {
  useLayoutEffect(() => {
    const tell = (): void => session.watch(!document.hidden);
    tell();
    document.addEventListener("visibilitychange", tell);
    return () => {
      document.removeEventListener("visibilitychange", tell);
      session.watch(false);
    };
  }, []);
}
