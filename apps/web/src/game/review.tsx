import { paragraph, say } from "@hangman/messages";
import type { VNode } from "preact";
import { session } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { problemText } from "../ui/hooks.ts";
import { Icon } from "../ui/icon.tsx";
import { Bar } from "../ui/page.tsx";
import { isUnreachable, Retry } from "../ui/retry.tsx";
import { Board } from "./board.tsx";
import { useKeys } from "./use-keys.ts";
import type { ViewProps } from "./view-props.ts";
import "./review.css";

const stepTo = (to: number): void => session.send({ type: "step", to });

export function Review({ view: { feedback, review, round } }: ViewProps<"review">): VNode {
  const { index, last, event, notes, verdict } = review;
  useKeys((key) => {
    const to = { ArrowLeft: index - 1, ArrowRight: index + 1, Home: 0, End: last }[key];
    if (to !== undefined) stepTo(to);
    return to !== undefined;
  });
  return (
    <main class="play">
      <Bar title={say("page-review")} />
      <Board round={round} />
      <div class="hand review">
        <div class="card" role="status">
          <h2>{say(event)}</h2>
          {!notes && <small>{feedback ? problemText(feedback) : say("review-thinking")}</small>}
          {!notes && feedback && isUnreachable(feedback) && <Retry />}
          {notes && index === 0 && <small>{say("review-begin")}</small>}
          {notes && notes.length > 0 && <p>{paragraph(notes)}</p>}
          {verdict && <p class="note">{say(verdict)}</p>}
        </div>
        <div class="stepper">
          <Button
            label={say("review-previous")}
            isIdle={index === 0}
            onClick={() => stepTo(index - 1)}
          >
            <Icon name="back" />
          </Button>
          <label class="grow">
            <small>{say("review-step", { index, last })}</small>
            <input
              type="range"
              max={last}
              value={index}
              onInput={({ currentTarget }) => stepTo(currentTarget.valueAsNumber)}
            />
          </label>
          <Button
            look="primary"
            label={say("review-next")}
            isIdle={index === last}
            onClick={() => stepTo(index + 1)}
          >
            <Icon name="next" />
          </Button>
        </div>
      </div>
    </main>
  );
}
