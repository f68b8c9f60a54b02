import { reportJson } from "@hangman/messages";
import type { View } from "@hangman/session";
import { session } from "../platform/session.ts";

/** What happened between two views. Opening something that was over already is no news. */
function newsOf(before: View, { screen, id, round, report }: View): object[] {
  if (before.id !== id) return [];
  const wasInPlay = before.round?.outcome === "unfinished" && before.screen !== "review";
  const hasWordEnded = wasInPlay && (screen === "won" || screen === "lost");
  const hasFinished = report && before.match && !before.report;
  return [
    hasWordEnded && { type: "word", outcome: screen, word: round?.word },
    hasFinished && { type: "finished", report: reportJson(report, id, report.code) },
  ].filter((news) => !!news);
}

/** Whoever embeds the game may hear of it, so the messages name no origin. */
export function tellParent(): void {
  let before = session.view();
  session.subscribe((view) => {
    for (const news of newsOf(before, view))
      parent.postMessage({ source: "hangman", ...news }, "*");
    before = view;
  });
}
