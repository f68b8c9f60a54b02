import { say } from "@hangman/messages";
import type { ComponentChildren, VNode } from "preact";
import type { ViewProps } from "../game/view-props.ts";
import { MENU } from "../navigation.ts";
import { Link } from "../ui/link.tsx";
import { Problem } from "../ui/page.tsx";
import { useLesson } from "./lesson.ts";

export function LessonWarning(): VNode {
  const lesson = useLesson();
  return <Problem>{lesson?.isRecorded() === false ? say("lesson-unrecorded") : null}</Problem>;
}

interface LessonEndProps extends ViewProps<"report"> {
  /** How to hand in where no platform has taken the mark. */
  readonly children: ComponentChildren;
}

export function LessonEnd({ view, children }: LessonEndProps): ComponentChildren {
  const lesson = useLesson();
  if (lesson && view.id !== lesson.id) {
    return (
      <section class="card centred">
        <p>{say("lesson-practice")}</p>
        <Link to={MENU} class="button">
          {say("lesson-to-result")}
        </Link>
      </section>
    );
  }
  if (!lesson?.isRecorded())
    return (
      <>
        <LessonWarning />
        {children}
      </>
    );
  return (
    <p class="note" role="status">
      {say("lesson-recorded")}
    </p>
  );
}
