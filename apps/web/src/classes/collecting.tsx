import {
  addResults,
  assignmentsOf,
  type Class,
  type Intake,
  readClass,
  readResults,
} from "@hangman/classroom";
import { InputError } from "@hangman/engine";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { boxesOf, openBox } from "../homework/open-box.ts";
import { postToBox } from "../platform/boxes.ts";
import { classPorts, record } from "../platform/class-store.ts";
import { breathe } from "../platform/next-task.ts";
import { problemOf, problemText } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";

const AGAIN_MS = 15_000;
/** As many as a server answers for at once. */
const MOST_BOXES = 100;
/** A server keeps a box for longer, so one that is gone sooner was lost. */
const IN_USE_MS = 60 * 24 * 3_600_000;

type Answer = Record<string, { codes: string[]; until: string } | null | undefined>;

/** Takes in what is new in the boxes on one server. Throws an InputError if that does not answer. */
async function collect(group: Class, boxes: string): Promise<Intake | undefined> {
  const wanted = assignmentsOf(group)
    .flatMap(({ id, since, homework }) =>
      homework?.box && boxesOf(homework.box) === boxes ? { id, since, ...homework.box } : [],
    )
    .slice(-MOST_BOXES);
  const asked = wanted.map(({ id, secret }) => [secret, group.collected.get(id) ?? ""]);
  const question = JSON.stringify(Object.fromEntries(asked));
  const { body } = await postToBox<Answer>(`${boxes}/collect`, question);
  const inUse = wanted.filter(({ since }) => Date.now() - Date.parse(since) < IN_USE_MS);
  if (!body && inUse.length > 0)
    throw new InputError("box-uncollected", { name: new URL(boxes).host });
  const full = wanted.flatMap(({ id, secret }) => {
    const found = body?.[secret];
    return found?.codes.length ? { id, ...found } : [];
  });
  if (full.length === 0) {
    for (const { secret } of inUse) if (body?.[secret] === null) await openBox(boxes, secret);
    return undefined;
  }
  const text = full.flatMap(({ codes }) => codes).join("\n\n");
  const { results, remarks } = await readResults([{ text }], () => breathe());
  // In a box, a repeat is only a corrected name.
  const reading = { results, remarks: remarks.filter(({ code }) => code !== "result-repeated") };
  const intake = await addResults(classPorts, reading, { home: group.id });
  // What only a newer version can read is asked for until this is one.
  if (intake.remarks.every(({ code }) => code !== "result-newer")) {
    const events = full.map(({ id, until }) => ({ type: "box.collected", id, until }) as const);
    await record(group.id, ...events);
  }
  return intake;
}

const serversOf = (group: Class): string[] => [
  ...new Set(
    assignmentsOf(group).flatMap(({ homework }) => (homework?.box ? boxesOf(homework.box) : [])),
  ),
];

interface CollectingProps {
  readonly group: Class;
  readonly onAdded: (intake: Intake) => void;
}

/** Collects the class's boxes while its page is in view, and says so if it cannot. */
export function Collecting({ group, onAdded }: CollectingProps): VNode {
  const [problem, setProblem] = useState<string>();
  const servers = serversOf(group);
  useEffect(() => {
    let [isCurrent, isBusy] = [true, false];
    async function look(): Promise<void> {
      if (isBusy || document.hidden) return;
      isBusy = true;
      let fault: string | undefined;
      for (const boxes of servers) {
        try {
          const intake = await collect(await readClass(classPorts.store, group.id), boxes);
          if (intake && isCurrent) onAdded(intake);
        } catch (error) {
          fault = problemText(problemOf(error));
        }
      }
      if (isCurrent) setProblem(fault);
      isBusy = false;
    }
    void look();
    const timer = setInterval(look, AGAIN_MS);
    const events = ["focus", "online", "visibilitychange"];
    for (const event of events) addEventListener(event, look);
    return () => {
      isCurrent = false;
      clearInterval(timer);
      for (const event of events) removeEventListener(event, look);
    };
  }, [group.id, servers.join()]);
  return <Problem>{problem}</Problem>;
}
