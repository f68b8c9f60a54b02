import { say, verdictOn } from "@hangman/messages";
import type { ComponentChildren, VNode } from "preact";
import { hasMenu } from "../embed/mode.ts";
import { currentSettings } from "../platform/settings.ts";
import { useFocus } from "../ui/hooks.ts";
import { InLanguage } from "../ui/in-language.tsx";
import { Link } from "../ui/link.tsx";
import { useSettling } from "../ui/stray-clicks.ts";
import { Confetti } from "./confetti.tsx";
import { Menu } from "./menu.tsx";
import { Refusal } from "./notices.tsx";
import { ResultNews } from "./result-news.tsx";
import type { PropsWith } from "./view-props.ts";

interface ResultProps extends PropsWith<"round"> {
  /** What to do next in this kind of round. Without it, the main action is "Start game". */
  readonly children: ComponentChildren;
}

export function Result({ view, round, children }: ResultProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const settling = useSettling(round.outcome);
  const hasWon = round.outcome === "won";
  const isSingle = !view.match || (view.match.isOneWord && !view.match.isHomework);
  const menu = hasMenu && isSingle && <Menu view={view} isCompact isQuiet={Boolean(children)} />;
  return (
    <section class={`result ${round.outcome} ${settling}`}>
      {hasWon && <Confetti />}
      <h2 ref={heading} tabIndex={-1} aria-describedby="answer">
        {verdictOn(round, currentSettings().picture)}
      </h2>
      <p id="answer" translate={false}>
        {round.timedOut && `${say("time-up")} `}
        {round.gaveUp && `${say("gave-up")} `}
        <span>
          <InLanguage
            sentence={(word) => say(hasWon ? "result-word" : "correct-word", { word })}
            text={round.word ?? ""}
            lang={round.lang}
          />
        </span>
      </p>
      {!view.match && view.roundId && <ResultNews roundId={view.roundId} />}
      {view.feedback?.kind === "failed" && <Refusal view={view} />}
      {!children && menu}
      <div class="row">
        {children}
        <Link to={`review=${view.roundId}`} class={children ? "button" : "button quiet"}>
          {say("rounds-review")}
        </Link>
      </div>
      {children && menu}
    </section>
  );
}
