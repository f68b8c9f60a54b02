import type { Pupil } from "@hangman/classroom";
import { say } from "@hangman/messages";
import { pupilName } from "@hangman/messages/classroom";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import type { ClassProps } from "./class-props.ts";
import { useCorrection } from "./corrections.tsx";
import { Reteach } from "./reteach.tsx";
import { WeekLink } from "./week-link.tsx";
import { WorkRow } from "./work-row.tsx";

export function PupilWeeks({ pupil, ...props }: ClassProps & { readonly pupil: Pupil }): VNode {
  const { group, register } = props;
  const [dialog, correct] = useCorrection(props);
  return (
    <>
      <h2 class="verdict centred" translate={false}>
        {pupilName(pupil.name)}
      </h2>
      <Reteach {...props} weeks={register.weeks} pupil={pupil} />
      <ul class="card rows">
        {register.weeks.toReversed().map((week) => (
          <WorkRow key={week.id} week={week} work={week.works.get(pupil.key)} onCorrect={correct}>
            <span>
              <WeekLink classId={group.id} week={week} />
            </span>
          </WorkRow>
        ))}
      </ul>
      <div class="row">
        <Button onClick={() => print()}>{say("class-print")}</Button>
      </div>
      {dialog}
    </>
  );
}
