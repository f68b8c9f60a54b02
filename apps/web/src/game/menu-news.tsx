import type { History } from "@hangman/journal";
import { say } from "@hangman/messages";
import { menuNews } from "@hangman/session/menu-news";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { ports } from "../platform/session.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { useToday } from "../ui/use-today.ts";
import "./menu-news.css";

/** The words that are due, and whether today's puzzle is done. */
export function MenuNews({ history }: { readonly history: History }): VNode {
  const [settings, today] = [ports.settings(), useToday()];
  const { isPuzzleDone, wordsDue } = useMemo(
    () => menuNews(history, settings, ports.now()),
    [history, settings.lang, today],
  );
  return (
    <>
      {wordsDue > 0 && (
        <Link to="practice" class="button quiet">
          <Icon name="repeat" />
          {say("words-due", { count: wordsDue })}
        </Link>
      )}
      <span class="unseen" data-puzzle={isPuzzleDone ? "done" : "waiting"}>
        {say(isPuzzleDone ? "puzzle-done" : "puzzle-waiting")}
      </span>
    </>
  );
}
