import type { History } from "@hangman/journal";
import { say } from "@hangman/messages";
import { menuNews } from "@hangman/session/menu-news";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { savedAddress } from "../addresses.ts";
import { isEmbedded } from "../embed/mode.ts";
import { ports } from "../platform/session.ts";
import { Icon } from "../ui/icon.tsx";
import { Link } from "../ui/link.tsx";
import { useToday } from "../ui/use-today.ts";
import "./menu-news.css";

/** What is waiting for the player. It lies over a free corner, so that nothing moves when it comes. */
export function MenuNews({ history }: { readonly history: History }): VNode {
  const [settings, today] = [ports.settings(), useToday()];
  const { isPuzzleDone, wordsDue, unfinished } = useMemo(
    () => menuNews(history, settings, ports.now()),
    [history, settings.lang, today],
  );
  return (
    <div class={isPuzzleDone ? "menu-news puzzle-done" : "menu-news"}>
      {unfinished && (
        <Link to={savedAddress(unfinished)} class="button quiet">
          <Icon name="next" />
          {say("rounds-resume")}
        </Link>
      )}
      {!isEmbedded && wordsDue > 0 && (
        <Link to="practice" class="button quiet">
          <Icon name="repeat" />
          {say("words-due", { count: wordsDue })}
        </Link>
      )}
      {!isEmbedded && (
        <span class="unseen">{say(isPuzzleDone ? "puzzle-done" : "puzzle-waiting")}</span>
      )}
    </div>
  );
}
