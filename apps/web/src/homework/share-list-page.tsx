import { type Homework, newAssignmentId, readClasses, registerOf } from "@hangman/classroom";
import { HOMEWORK_RULES, PRESETS, presetOf, type Rules, rulesInForce } from "@hangman/engine";
import { say } from "@hangman/messages";
import { localDate } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useDraftedRules } from "../challenge/drafted-rules.ts";
import { className, homeworkAddress } from "../classes/labels.ts";
import { type ClassName, classNames, classPorts, lastClassId } from "../platform/class-store.ts";
import { allLists, openList } from "../platform/list-store.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Page, type PageProps, Pending } from "../ui/page.tsx";
import { HomeworkForm, ToClassReport } from "./homework-form.tsx";
import { homeworkBy } from "./homework-words.ts";

/** In the address, in the place of a list's id. */
const BUILT_IN = "built-in";

interface SetBefore {
  readonly group: ClassName;
  readonly homework: Homework;
  readonly since: string;
}

interface Sharing {
  readonly id: string;
  /** As it would be set now, with the rules of its list and its preset. */
  readonly fresh: Omit<Homework, "id">;
  readonly classes: readonly ClassName[];
  readonly classId: string;
  /** The newest first. */
  readonly before: readonly SetBefore[];
  /** The form or the mail address of the last homework, on any list. */
  readonly handIn?: string;
}

/** A list's own way to play comes first, and then the way of the class's last homework. */
function presetFor(own: Rules, last: Rules = {}): Rules {
  const isPlain = presetOf(own) === "guessing";
  return rulesInForce(PRESETS[presetOf(isPlain ? last : own) ?? "guessing"], "challenge");
}

async function load(id: string): Promise<Sharing> {
  const classes = await classNames();
  const all = (await readClasses(classPorts.store)).flatMap((group) =>
    registerOf(group).weeks.flatMap(({ homework, since }) =>
      homework ? { group, homework, since } : [],
    ),
  );
  all.sort((one, other) => other.since.localeCompare(one.since));
  const before = all.filter(({ homework }) => homework.list === id);
  const classId = lastClassId(classes);
  const last = all.find(({ group }) => group.id === classId)?.homework;
  const list = id === BUILT_IN ? undefined : id;
  const own = list ? rulesInForce(await openList(list), "list") : {};
  const preset = before.length > 0 ? {} : presetFor(own, last?.rules);
  const fresh = await homeworkBy({ ...preset, ...own, lang: currentSettings().lang, list });
  return { id, fresh, classes, classId, before, handIn: all[0]?.homework.handIn };
}

/** Only the teacher knows whether a list that was set before is being mended, or set again. */
function NewOrSame({ id, fresh, classes, classId, before, handIn }: Sharing): VNode {
  const [isNew, setIsNew] = useState(before.length === 0);
  const [drafted] = useDraftedRules(`share-list ${id}`);
  if (isNew) {
    const rules = before[0]?.homework.rules ?? {
      ...HOMEWORK_RULES,
      ...rulesInForce(drafted, "challenge"),
    };
    const homework = {
      ...fresh,
      handIn,
      isUnsent: true,
      id: newAssignmentId(Math.random),
      rules: { ...rules, ...fresh.rules },
    };
    return <HomeworkForm {...{ homework, classes, classId }} isNew mayMove />;
  }
  return (
    <section class="card">
      <h2 translate={false}>{fresh.title}</h2>
      <p>{say("homework-set-before")}</p>
      <Button look="primary" onClick={() => setIsNew(true)}>
        {say("homework-set-again")}
      </Button>
      {before.map(({ group, homework: { id }, since }) => (
        <Link key={id} to={homeworkAddress(group.id, id)} class="button">
          {say("homework-open-earlier", {
            name: className(group),
            date: localDate(new Date(since)),
          })}
        </Link>
      ))}
    </section>
  );
}

function ShareList({ id }: { readonly id: string }): VNode {
  const { value, problem } = useLoaded(() => load(id));
  return (
    <Page title={say("homework-set")}>
      {value ? <NewOrSame {...value} /> : <Pending problem={problem} />}
    </Page>
  );
}

function ChooseList(): VNode {
  const lists = useLoaded(allLists).value ?? [];
  return (
    <Page title={say("homework-set")}>
      <section class="card">
        <p>{say("homework-choose")}</p>
        {lists.map(({ id, title }) => (
          <Link key={id} to={`share-list=${id}`} class="button primary">
            <span translate={false}>{title}</span>
          </Link>
        ))}
        <Link to="lists=homework" class="button">
          {say("new-list-heading")}
        </Link>
        <Link to={`share-list=${BUILT_IN}`} class="button">
          {say("words-built-in")}
        </Link>
      </section>
      <ToClassReport />
    </Page>
  );
}

/** `#share-list=ID` sets that list as a homework, and plain `#share-list` asks which list. */
export function ShareListPage({ argument }: PageProps): VNode {
  return argument ? <ShareList id={argument} /> : <ChooseList />;
}
