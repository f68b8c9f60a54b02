import type { Register } from "@hangman/classroom";
import { titleOf } from "@hangman/journal";
import { say } from "@hangman/messages";
import { classGrid, classSheets } from "@hangman/messages/classroom";
import { localDate } from "@hangman/session";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { DownloadSheets } from "../match/report-table.tsx";
import { replace } from "../navigation.ts";
import { type ClassName, deleteClass, freshClassId, record } from "../platform/class-store.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { TextField } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import type { ClassProps } from "./class-props.ts";
import { classAddress, className } from "./labels.ts";

interface AskNameProps {
  readonly action: string;
  readonly name?: string;
  readonly onName: (name: string) => unknown;
}

function AskName({ action, name, onName }: AskNameProps): VNode {
  const handle = useRef<HTMLDialogElement>(null);
  const save = (form: FormData): unknown => onName(titleOf(`${form.get("name")}`));
  return (
    <>
      <Button look="quiet" onClick={() => handle.current?.showModal()}>
        {action}
      </Button>
      <Dialog
        handle={handle}
        title={action}
        confirm={say("class-save")}
        look="primary"
        onConfirm={save}
      >
        <TextField key={name} label={say("class-name")} name="name" defaultValue={name} />
      </Dialog>
    </>
  );
}

/** The class in view, and the way to the others. */
export function Classes({
  classes,
  group,
  change,
}: ClassProps & { readonly classes: readonly ClassName[] }): VNode {
  const { problem, attempt } = useAttempt();
  async function add(name: string): Promise<void> {
    const id = freshClassId();
    await record(id, { type: "class.named", name });
    replace(classAddress(id));
  }
  return (
    <section class="card centred finish">
      <h2 class="verdict" translate={false}>
        {className(group)}
      </h2>
      <div class="row small">
        {classes
          .filter(({ id }) => id !== group.id)
          .map((other) => (
            <Button key={other.id} onClick={() => replace(classAddress(other.id))}>
              <bdi translate={false}>{className(other)}</bdi>
            </Button>
          ))}
        <AskName
          action={say("class-rename")}
          name={group.name}
          onName={(name) => change({ type: "class.named", name })}
        />
        <AskName action={say("class-new")} onName={(name) => attempt(() => add(name))} />
      </div>
      <Problem>{problem}</Problem>
    </section>
  );
}

export function Downloads({
  name,
  register,
}: {
  readonly name: string;
  readonly register: Register;
}): VNode | null {
  if (register.weeks.length === 0) return null;
  return (
    <>
      <DownloadSheets
        name={`${name} ${localDate(new Date())}`}
        sheets={() => classSheets(register)}
        grid={() => classGrid(register)}
      />
      <Button onClick={() => print()}>{say("class-print")}</Button>
    </>
  );
}

export function ClassTools({ group, register }: ClassProps): VNode {
  const { problem, attempt } = useAttempt();
  async function erase(): Promise<void> {
    await deleteClass(group.id);
    replace("class-report");
  }
  return (
    <div class="row">
      <Downloads name={className(group)} register={register} />
      <Confirm
        action={say("class-delete")}
        look="danger"
        question={say("class-delete-question", { name: className(group) })}
        confirm={say("class-delete-confirm")}
        onConfirm={() => attempt(erase)}
      >
        <p>{say("class-delete-warning")}</p>
      </Confirm>
      <Problem>{problem}</Problem>
    </div>
  );
}
