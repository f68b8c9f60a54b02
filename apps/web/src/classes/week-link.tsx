import type { Week } from "@hangman/classroom";
import { weekTitle } from "@hangman/messages/classroom";
import type { VNode } from "preact";
import { Link } from "../ui/link.tsx";
import { dateOf, weekAddress } from "./labels.ts";

interface WeekLinkProps {
  readonly classId: string;
  readonly week: Week;
}

export function WeekLink({ classId, week }: WeekLinkProps): VNode {
  return (
    <>
      <Link to={weekAddress(classId, week.id)}>
        <bdi translate={false}>{weekTitle(week)}</bdi>
      </Link>{" "}
      <small>{dateOf(week)}</small>
    </>
  );
}
