import { type Deal, Dealer, type Session } from "@hangman/session";
import type { VNode } from "preact";
import { Play } from "../game/play.tsx";
import { currentSettings } from "../platform/settings.ts";

function deal(session: Session): Promise<Deal> {
  const { lang, misses, clues } = currentSettings();
  return new Dealer(session, { source: { mode: "practice" }, lang, misses, clues }).deal();
}

export function PracticePage(): VNode {
  return <Play title="Practice" deal={deal} />;
}
