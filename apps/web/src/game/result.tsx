import type { RoundView } from "@hangman/engine";
import { TEXTS } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { useFocus } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Confetti } from "./confetti.tsx";
import { Menu } from "./menu.tsx";

interface ResultProps {
  readonly id: string;
  readonly round: RoundView;
  readonly onStart?: () => void;
  /** What to do next in this kind of round. */
  readonly children: ComponentChildren;
}

export function Result({ id, round, onStart, children }: ResultProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const hasWon = round.outcome === "won";
  return (
    <section class={`result ${round.outcome}`}>
      {hasWon && <Confetti />}
      <h2 ref={heading} tabIndex={-1} aria-describedby="answer">
        {hasWon ? TEXTS.win : TEXTS.lose}
      </h2>
      <p id="answer">
        {hasWon ? "The word was:" : TEXTS.correctWord}{" "}
        <strong lang={round.lang} translate={false}>
          {round.word}
        </strong>
      </p>
      <div class="row">
        {children}
        <Link to={`review=${id}`} class="button">
          Review
        </Link>
      </div>
      <Menu isCompact onStart={onStart} />
    </section>
  );
}
