import {
  type Class,
  type ClassEvent,
  classOf,
  type Intake,
  type Register,
  readClass,
  registerOf,
} from "@hangman/classroom";
import { type Notice, notice } from "@hangman/engine";
import { isClassId } from "@hangman/journal";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { writeAddress } from "../navigation.ts";
import {
  type ClassName,
  classNames,
  classPorts,
  lastClassId,
  record,
  rememberClass,
  whyUnsaved,
} from "../platform/class-store.ts";
import { moveOldResults } from "../platform/old-results.ts";
import { problemOf, useAttempt, useLoaded } from "../ui/hooks.ts";
import { Bar, type PageProps, Pending, Problem } from "../ui/page.tsx";
import { AddResults, takeText } from "./add-results.tsx";
import type { ClassProps } from "./class-props.ts";
import { Classes, ClassTools } from "./class-tools.tsx";
import { Collecting } from "./collecting.tsx";
import { Undo } from "./corrections.tsx";
import { Grid } from "./grid.tsx";
import { classAddress } from "./labels.ts";
import { PupilWeeks } from "./pupil.tsx";
import { Reteach } from "./reteach.tsx";
import { Roster, Unlisted } from "./roster.tsx";
import { WeekDetails, WeekTables } from "./week.tsx";
import "./classes.css";

interface Opened {
  readonly classes: readonly ClassName[];
  readonly group: Class;
  readonly register: Register;
  readonly fault?: Notice;
}

/** Only the class in view is read. */
async function open(wanted?: string): Promise<Opened> {
  const classes = await classNames();
  const id = classes.find(({ id }) => id === wanted)?.id ?? lastClassId(classes);
  let fault: Notice | undefined;
  // A class that cannot be read must not bar the way to the others, or to deleting it.
  const group = await readClass(classPorts.store, rememberClass(id)).catch((error) => {
    fault = problemOf(error);
    return classOf(id, []);
  });
  return { classes, group, register: registerOf(group), fault };
}

function Overview({ intake, ...props }: ClassProps & { readonly intake?: Intake }): VNode {
  const { weeks } = props.register;
  const latest = weeks.length === 1 ? weeks[0] : weeks.find(({ id }) => id === intake?.assignment);
  return (
    <>
      <Unlisted {...props} />
      <Grid {...props} />
      {latest && <WeekTables week={latest} />}
      <Reteach {...props} weeks={weeks} />
      <Roster {...props} />
    </>
  );
}

/** What the page is given as it opens: the results of an older release, and the code of its link. */
async function arrivals(code: string): Promise<Intake | undefined> {
  const moved = await moveOldResults();
  if (code === "") return moved;
  const intake = await takeText(code, { home: lastClassId(await classNames()), isGuess: true });
  // Or a reload would hand the code in again.
  writeAddress(
    classAddress(rememberClass(intake.classes[0] ?? lastClassId(await classNames()))),
    "in place",
  );
  return intake;
}

/** `#class-report=CLASS`, with `/week/ID` or `/pupil/NAME` after it. `#result=CODE` adds that code first. */
export function ClassPage({ argument }: PageProps): VNode {
  const [first, part, key] = argument.split("/");
  const id = isClassId(first) ? first : undefined;
  const [changes, setChanges] = useState(0);
  const refresh = (): void => setChanges((count) => count + 1);
  const [intake, setIntake] = useState<Intake>();
  const { problem, attempt } = useAttempt();
  const [arriving] = useState(() =>
    attempt(async () => setIntake(await arrivals(id ? "" : argument))),
  );
  const { value: opened, problem: unread } = useLoaded(
    () => arriving.then((): Promise<Opened> => open(opened?.group.id ?? id)),
    [changes],
  );
  // Links that are opened from a mail add their codes in other tabs.
  useEffect(() => {
    addEventListener("focus", refresh);
    return () => removeEventListener("focus", refresh);
  }, []);

  const { weeks = [], pupils = [] } = opened?.register ?? {};
  const isWanted = (own: string): boolean => encodeURIComponent(own) === key;
  const week = weeks.find(({ id }) => part === "week" && isWanted(id));
  const pupil = pupils.find((pupil) => part === "pupil" && isWanted(pupil.key));
  const cause = whyUnsaved();
  const warning = cause ? notice("class-unsaved", { cause }) : opened?.fault;

  function body({ classes, group, register }: Opened): VNode {
    const change = (...events: ClassEvent[]): Promise<void> =>
      attempt(() => record(group.id, ...events)).then(refresh);
    const props = { group, register, change };
    function onAdded(added?: Intake): void {
      setIntake(added);
      refresh();
    }
    return (
      <>
        {!week && !pupil && <Classes classes={classes} {...props} />}
        <Undo {...props} />
        <Collecting group={group} onAdded={onAdded} />
        {week && <WeekDetails week={week} {...props} />}
        {pupil && <PupilWeeks pupil={pupil} {...props} />}
        {!week && !pupil && (
          <>
            <AddResults {...{ intake, classes, onAdded }} classId={group.id} />
            <Overview intake={intake} {...props} />
            <ClassTools {...props} />
          </>
        )}
      </>
    );
  }

  return (
    <main class="page class-page">
      <Bar
        title={say("page-class-report")}
        back={opened && (week || pupil) ? classAddress(opened.group.id) : undefined}
      />
      <Problem>{problem ?? (warning && say(warning))}</Problem>
      {opened ? body(opened) : <Pending problem={unread} />}
      <small class="unprinted">{say("class-cheating")}</small>
    </main>
  );
}
