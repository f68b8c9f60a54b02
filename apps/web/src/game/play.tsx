import { captionOf, chancesText, TEXTS } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { useRef } from "preact/hooks";
import { MENU } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
import { Icon } from "../ui/icon.tsx";
import { Bar, Page, Pending, Problem, ProblemPage } from "../ui/page.tsx";
import { Board } from "./board.tsx";
import { Controls } from "./controls.tsx";
import { Result } from "./result.tsx";
import { spokenWord } from "./speech.ts";
import { type RoundSource, type Table, useRound } from "./use-round.ts";

function Status({ message, round }: Table): VNode {
  // A new element each time, so that the same refusal twice is announced twice.
  const seen = useRef({ message, turn: 0 });
  if (seen.current.message !== message) seen.current = { message, turn: seen.current.turn + 1 };
  const isClue = message?.kind === "hint" && round.hint?.kind === "clue";
  const isOver = round.outcome !== "unfinished";
  const isGuess = message?.kind === "hit" || message?.kind === "miss";
  return (
    <p class={isOver ? "unseen" : "status"} role="status">
      <span key={seen.current.turn} class={isClue ? "unseen" : message?.kind}>
        {message?.text}
        {isGuess && <span class="unseen"> {chancesText(round)}.</span>}
        {message?.kind === "hit" && <span class="unseen"> {spokenWord(round.cells)}.</span>}
      </span>
    </p>
  );
}

interface PlayProps extends RoundSource {
  /** Names the screen until there is a round to name it after. */
  readonly title?: string;
  /** Takes the place of the round's own caption. */
  readonly caption?: string;
  /** What to offer once the round is over, in place of "Play again". */
  readonly after?: (table: Table) => ComponentChildren;
  /** What to offer when no round can be opened. */
  readonly remedy?: ComponentChildren;
}

/** A round from its deal to its result. Every kind of round is played through this. */
export function Play({ title = TEXTS.start, caption, after, remedy, ...source }: PlayProps): VNode {
  const { table, problem, play, dealAgain } = useRound(source);
  if (problem) {
    return (
      <ProblemPage title={title} problem={problem}>
        {remedy}
      </ProblemPage>
    );
  }
  if (!table) {
    return (
      <Page title={title}>
        <Pending />
      </Page>
    );
  }
  const { id, round, notice } = table;
  const isOver = round.outcome !== "unfinished";
  return (
    <main class="table" key={id}>
      <Bar title={caption ?? (captionOf(round) || "Guess the word")} back={MENU}>
        {!isOver && (
          <Button look="quiet" onClick={() => play("!")}>
            <Icon name="flag" />
            Give up
          </Button>
        )}
      </Bar>
      <Problem>{notice}</Problem>
      <Board round={round} />
      <div class="hand">
        <Status {...table} />
        {isOver ? (
          <Result id={id} round={round} onStart={after ? undefined : dealAgain}>
            {after?.(table) ?? (
              <Button look="primary" onClick={dealAgain}>
                Play again
              </Button>
            )}
          </Result>
        ) : (
          <Controls round={round} play={play} />
        )}
      </div>
    </main>
  );
}
