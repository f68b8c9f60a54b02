import { codeOf, type Homework } from "@hangman/classroom";
import { say } from "@hangman/messages";
import type { Plan } from "@hangman/session";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { ChallengeLink } from "../challenge/challenge-link.tsx";
import { classAddress, className, homeworkAddress } from "../classes/labels.ts";
import { DownloadList } from "../lists/download-list.tsx";
import { currentAddress, writeAddress } from "../navigation.ts";
import { type ClassName, record, rememberClass, whyUnsaved } from "../platform/class-store.ts";
import { offersRooms } from "../rooms/offer.ts";
import { Select } from "../ui/fields.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Problem } from "../ui/page.tsx";
import { BoxOpener, HandInField } from "./hand-in-field.tsx";
import { DueDate, MendWords } from "./homework-fields.tsx";
import { HomeworkPlan } from "./homework-plan.tsx";

export function ToClassReport({ classId }: { readonly classId?: string }): VNode {
  return (
    <section class="card">
      <p>{say("send-list-results")}</p>
      <Link to={classId ? classAddress(classId) : "class-report"} class="button">
        {say("page-class-report")}
      </Link>
    </section>
  );
}

interface HomeworkFormProps {
  readonly homework: Homework;
  readonly classId: string;
  readonly classes: readonly ClassName[];
  /** It is not in its class yet. */
  readonly isNew?: boolean;
  /** It has no results, so it can go to another class or have other words. */
  readonly mayMove: boolean;
}

/** Stores each change that can be played. Gives the reason if it could not. */
function useStored(homework: Homework, classId: string, isNew?: boolean): string | undefined {
  const stored = useRef(isNew ? null : { homework, classId });
  return useLoaded(async () => {
    const [before, address] = [stored.current, currentAddress()];
    if (before?.homework === homework && before.classId === classId) return;
    codeOf(homework);
    stored.current = { homework, classId };
    await record(rememberClass(classId), { type: "assignment.set", homework });
    if (before && before.classId !== classId)
      await record(before.classId, { type: "assignment.moved", id: homework.id });
    // So that a reload, or the way back, finds this homework and sets no other.
    if (currentAddress() === address)
      writeAddress(homeworkAddress(classId, homework.id), "in place");
  }, [homework, classId]).problem;
}

export function HomeworkForm({ classes, isNew, mayMove, ...first }: HomeworkFormProps): VNode {
  const [homework, setHomework] = useState(first.homework);
  const [classId, setClassId] = useState(first.classId);
  // The link waits for a plan's words, or it would lead to the last ones.
  const [wanted, setWanted] = useState<Plan>();
  const unstored = useStored(homework, classId, isNew);
  const { value: code, problem } = useLoaded(async () => codeOf(homework), [homework]);
  const onChange = (changes: Partial<Homework>): void =>
    setHomework((latest) => ({ ...latest, ...changes }));
  // A link that was copied before its box is open would lead to none.
  const [isSettled, setIsSettled] = useState(!offersRooms() || homework.box !== undefined);
  const fields = { homework, onChange };
  function noteSent(): void {
    if (homework.isUnsent) onChange({ isUnsent: undefined });
  }
  const cause = whyUnsaved();
  return (
    <>
      <section class="card">
        <h2 translate={false}>{homework.title}</h2>
        <p>{say("send-list-about")}</p>
        <div class="pair">
          {mayMove && classes.length > 1 && (
            <Select
              label={say("class-label")}
              value={classId}
              options={classes.map((group) => [group.id, className(group)])}
              onChange={setClassId}
            />
          )}
          <DueDate {...fields} />
        </div>
        <HomeworkPlan {...fields} hasResults={!mayMove} wanted={wanted} setWanted={setWanted} />
        <MendWords {...fields} />
        <Problem>{problem ?? unstored ?? (cause && say("homework-unsaved", { cause }))}</Problem>
      </section>
      <HandInField {...fields} />
      <BoxOpener {...fields} onSettled={() => setIsSettled(true)} />
      <div
        hidden={wanted !== undefined}
        onCopy={noteSent}
        onClickCapture={({ target }) => (target as Element).closest("button, input") && noteSent()}
      >
        {code && isSettled && <ChallengeLink code={code} title={homework.title} />}
      </div>
      <ToClassReport classId={classId} />
      <section class="card">
        <p>{say("send-list-file")}</p>
        <DownloadList title={homework.title} entries={homework.entries} />
      </section>
    </>
  );
}
