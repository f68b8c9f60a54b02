import type { Class, Result } from "@hangman/classroom";
import { cleanText } from "@hangman/engine";
import { say } from "@hangman/messages";
import { pupilName, weekTitle } from "@hangman/messages/classroom";
import type { VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { VERBATIM } from "../ui/fields.tsx";
import type { ClassProps } from "./class-props.ts";
import { dateOf } from "./labels.ts";

function describeChange({ lastChange, received, assignments }: Class): string | null {
  const event = lastChange?.event;
  const nameOf = (id: string): string => pupilName(received.get(id)?.name ?? "");
  switch (event?.type) {
    case "result.corrected":
      return say("class-did-correct", { name: nameOf(event.id) });
    case "result.removed":
      return say("class-did-remove", { name: nameOf(event.id) });
    case "assignment.removed":
      return say("class-did-remove-week", {
        title: weekTitle(assignments.get(event.id) ?? { title: null }),
      });
    case "name.matched":
      return say("class-did-match", { typed: event.typed, name: event.pupil });
    default:
      return null;
  }
}

/** The teacher's corrections are undone from the last one back, however long ago they were made. */
export function Undo({ group, change }: ClassProps): VNode | null {
  const { at } = group.lastChange ?? {};
  // After a change far down the page, the way back must be in sight.
  const [atFirst] = useState(at);
  if (at === undefined) return null;
  return (
    <div class={`undo small unprinted ${at === atFirst ? "" : "fresh"}`}>
      <small class="grow" role="status">
        {describeChange(group)}
      </small>
      <Button onClick={() => change({ type: "change.undone", at })}>{say("class-undo")}</Button>
    </div>
  );
}

/** The dialog that gives a result to another pupil or assignment, or removes it, and a way to open it. */
export function useCorrection({
  register,
  change,
}: ClassProps): [VNode | null, (result: Result) => void] {
  // A new object for each opening, so that the same result can be opened twice.
  const [asked, setAsked] = useState<{ readonly result: Result }>();
  const handle = useRef<HTMLDialogElement>(null);
  const names = useId();
  useLayoutEffect(() => handle.current?.showModal(), [asked]);
  const ask = (result: Result): void => setAsked({ result });
  if (!asked) return [null, ask];

  const { id, name, assignment } = asked.result;
  function save(form: FormData): void {
    const wanted = {
      name: cleanText(`${form.get("name")}`),
      assignment: `${form.get("assignment")}`,
    };
    const changes = {
      ...(wanted.name !== name && { name: wanted.name }),
      ...(wanted.assignment !== assignment && { assignment: wanted.assignment }),
    };
    if (Object.keys(changes).length > 0) void change({ type: "result.corrected", id, ...changes });
  }
  function remove(): void {
    handle.current?.close();
    void change({ type: "result.removed", id });
  }
  const dialog = (
    <Dialog
      key={id + name + assignment}
      handle={handle}
      title={say("class-correct-title")}
      confirm={say("class-save")}
      look="primary"
      onConfirm={save}
    >
      <label class="field">
        {say("column-name")}
        <input
          type="text"
          name="name"
          dir="auto"
          list={names}
          defaultValue={name}
          maxLength={100}
          {...VERBATIM}
        />
      </label>
      <datalist id={names}>
        {register.pupils.map((pupil) => (
          <option key={pupil.key} value={pupil.name} />
        ))}
      </datalist>
      <label class="field">
        {say("column-assignment")}
        <select name="assignment">
          {register.weeks.toReversed().map((week) => (
            <option key={week.id} value={week.id} selected={week.id === assignment}>
              {weekTitle(week)}, {dateOf(week)}
            </option>
          ))}
        </select>
      </label>
      <Button look="danger" onClick={remove}>
        {say("class-remove-result")}
      </Button>
    </Dialog>
  );
  return [dialog, ask];
}
