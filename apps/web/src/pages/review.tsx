import { coach, openReview, type Review, type ReviewStep } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Board } from "../game/board.tsx";
import { currentSession, solver } from "../platform/session.ts";
import type { PageProps } from "../routes.ts";
import { Button } from "../ui/button.tsx";
import { useKeys, useLoaded } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Bar, Page, Pending, ProblemPage } from "../ui/page.tsx";

const TITLE = "Review";

function Steps({ review }: { readonly review: Review }): VNode {
  const [index, setIndex] = useState(0);
  const { value: coaching, problem } = useLoaded(() => coach(review, solver));
  const last = review.steps.length - 1;
  const { round, text } = review.steps[index] as ReviewStep;
  const move = (by: number): void => setIndex((at) => Math.max(0, Math.min(last, at + by)));
  useKeys((key) => {
    const by = { ArrowLeft: -1, ArrowRight: 1, Home: -last, End: last }[key];
    if (by !== undefined) move(by);
    return by !== undefined;
  });
  return (
    <main class="table">
      <Bar title={TITLE} />
      <Board round={round} />
      <div class="hand review">
        <div class="card" role="status">
          <h2>{text}</h2>
          {!coaching && <small>{problem ?? "The coach is thinking…"}</small>}
          {coaching && index === 0 && <small>Step forward to hear the coach.</small>}
          {coaching?.notes[index] && <p>{coaching.notes[index]}</p>}
          {coaching && index === last && <p class="note">{coaching.verdict}</p>}
        </div>
        <div class="stepper">
          <Button label="Previous step" isIdle={index === 0} onClick={() => move(-1)}>
            <Icon name="back" />
          </Button>
          <label class="grow">
            <small>
              Step {index} of {last}
            </small>
            <input
              type="range"
              max={last}
              value={index}
              onInput={({ currentTarget }) => setIndex(currentTarget.valueAsNumber)}
            />
          </label>
          <Button look="primary" label="Next step" isIdle={index === last} onClick={() => move(1)}>
            <Icon name="next" />
          </Button>
        </div>
      </div>
    </main>
  );
}

export function ReviewPage({ argument }: PageProps): VNode {
  const { journal } = currentSession().ports;
  const { value: review, problem } = useLoaded(() => openReview(journal, argument || undefined));
  if (problem) return <ProblemPage title={TITLE} problem={problem} />;
  if (review) return <Steps review={review} />;
  return (
    <Page title={TITLE}>
      <Pending />
    </Page>
  );
}
