import type { Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { loadAllMessages } from "../platform/language.ts";
import { ports } from "../platform/session.ts";
import { useLoaded } from "../ui/hooks.ts";

async function newsOf(roundId: string): Promise<Notice | null> {
  const [news] = await Promise.all([import("@hangman/session/result-news"), loadAllMessages()]);
  return news.resultNews(ports, roundId);
}

/** What a round adds up to. Its line is kept free, so that the buttons do not move when it comes. */
export function ResultNews({ roundId }: { readonly roundId: string }): VNode {
  const news = useLoaded(() => newsOf(roundId), [roundId]).value;
  return (
    <small class="result-news" aria-live="polite">
      {news && say(news)}
    </small>
  );
}
