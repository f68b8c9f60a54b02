import { useLayoutEffect } from "preact/hooks";
import { storeDraft } from "../platform/drafts.ts";
import { session } from "../platform/session.ts";

/** Lets a word's clock run while this is on the page, and the page is in sight. */
export function useWatching(): void {
  useLayoutEffect(() => {
    function tell(): void {
      const { id, secondsLeft } = session.view();
      // A page that is being reloaded has no time to write to the journal.
      if (document.hidden && secondsLeft !== null) storeDraft(`seen-${id}`, Date.now());
      session.watch(!document.hidden);
    }
    tell();
    document.addEventListener("visibilitychange", tell);
    return () => {
      document.removeEventListener("visibilitychange", tell);
      session.watch(false);
    };
  }, []);
}
