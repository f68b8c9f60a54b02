import { useLayoutEffect, useState } from "preact/hooks";

/** A tap that comes sooner than this after a change was aimed at what was there before. */
const SETTLING_MS = 500;

function hasLeftReach(clicked: Element, target: Element): boolean {
  const isBehindDialog = target.closest("dialog") !== null && clicked.closest("dialog") === null;
  return isBehindDialog || clicked.getClientRects().length === 0;
}

/**
 * When a click changes the screen, the second half of a double click would land on whatever has
 * taken the button's place, such as a letter or "Exit".
 */
export function ignoreStrayClicks(): void {
  let clicked: Element | undefined;
  let isTouch = false;
  let tappedAt = -Infinity;
  function onClick(event: MouseEvent): void {
    const target = event.target as Element;
    // Two taps count as a double click only on the same spot, if at all. A key's click has no count.
    const isQuickTap = isTouch && event.detail > 0 && performance.now() - tappedAt < SETTLING_MS;
    if ((event.detail > 1 || isQuickTap) && clicked && hasLeftReach(clicked, target)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      clicked = target;
      tappedAt = isTouch ? performance.now() : -Infinity;
    }
  }
  function onPointerDown({ pointerType }: PointerEvent): void {
    isTouch = pointerType !== "mouse";
  }
  addEventListener("pointerdown", onPointerDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
}

/** For what the game puts under a moving finger: a class that lets no tap in just after each `turn`. */
export function useSettling(turn: string): "settling" | "" {
  const [settled, setSettled] = useState<string>();
  useLayoutEffect(() => {
    const timer = setTimeout(() => setSettled(turn), SETTLING_MS);
    return () => clearTimeout(timer);
  }, [turn]);
  return settled === turn ? "" : "settling";
}
