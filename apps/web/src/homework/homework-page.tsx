import { readClass } from "@hangman/classroom";
import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { ComponentProps, VNode } from "preact";
import { classNames, classPorts } from "../platform/class-store.ts";
import { useLoaded } from "../ui/hooks.ts";
import { Page, type PageProps, Pending } from "../ui/page.tsx";
import { HomeworkForm } from "./homework-form.tsx";

async function load(argument: string): Promise<ComponentProps<typeof HomeworkForm>> {
  const [classId = "", id = ""] = argument.split("/");
  const classes = await classNames();
  const { assignments, received } = await readClass(classPorts.store, classId);
  const homework = assignments.get(id)?.homework;
  if (!homework) throw new InputError("class-gone");
  const mayMove = ![...received.values()].some(({ assignment }) => assignment === id);
  return { homework, classId, classes, mayMove };
}

/** `#homework=CLASS/ID` has the link of a homework that was set, and mends it. */
export function HomeworkPage({ argument }: PageProps): VNode {
  const { value, problem } = useLoaded(() => load(argument));
  return (
    <Page title={say("homework-set")}>
      {value ? <HomeworkForm {...value} /> : <Pending problem={problem} />}
    </Page>
  );
}
