import { recall, remember } from "../navigation.ts";

/** Starts a screen at its top, or where the player left it. Gives a way to stop trying. */
export function restoreScroll(): () => void {
  const top = recall("scrollY") ?? 0;
  scrollTo(0, 0);
  // A page is often too short until what it shows has been read from storage.
  const growth = new ResizeObserver(() => {
    if (document.documentElement.scrollHeight - innerHeight < top - 1) return;
    scrollTo(0, top);
    remember("scrollY", undefined);
    growth.disconnect();
  });
  if (top > 0) growth.observe(document.body);
  return () => growth.disconnect();
}
