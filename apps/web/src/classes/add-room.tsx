import { roomEvents } from "@hangman/classroom";
import { type Report, type RoomMode, suggestLanguage } from "@hangman/engine";
import { say, uiLanguage } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { classNames, lastClassId, record, rememberClass } from "../platform/class-store.ts";
import { Button } from "../ui/button.tsx";
import { Select } from "../ui/fields.tsx";
import { useLoaded, useSingleAttempt } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Problem } from "../ui/page.tsx";
import { className, weekAddress } from "./labels.ts";

interface AddRoomProps {
  /** That of the room's report in the journal, so that adding it again changes nothing. */
  readonly id: string;
  readonly report: Report;
  readonly mode: RoomMode;
}

/** Not for a duel, whose words are the pupils' own. */
export function AddRoomToClass({ id, report, mode }: AddRoomProps): VNode | null {
  const { value: classes } = useLoaded(classNames);
  const [chosen, setChosen] = useState<string>();
  const [addedTo, setAddedTo] = useState<string>();
  const { problem, attempt } = useSingleAttempt();
  if (!classes || mode === "duel" || report.words.length === 0) return null;
  const classId = chosen ?? lastClassId(classes);

  async function add(): Promise<void> {
    const lang = suggestLanguage(
      report.words.map(({ text }) => text),
      [uiLanguage()],
    );
    await record(rememberClass(classId), ...roomEvents(id, report, mode, lang));
    setAddedTo(classId);
  }

  return (
    <section class="card">
      {classes.length > 1 && (
        <Select
          label={say("class-label")}
          value={classId}
          options={classes.map((group) => [group.id, className(group)])}
          onChange={setChosen}
        />
      )}
      <Button isIdle={addedTo === classId} onClick={() => attempt(add)}>
        {say("class-add-room")}
      </Button>
      <p class="note" role="status">
        {addedTo && <Link to={weekAddress(addedTo, id)}>{say("class-room-added")}</Link>}
      </p>
      <Problem>{problem}</Problem>
    </section>
  );
}
