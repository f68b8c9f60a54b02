import {
  addResults,
  type Intake,
  MAX_RESULTS_BYTES,
  readResults,
  type Source,
  sourcesInFile,
  sourcesInText,
  takeIn,
  type Where,
} from "@hangman/classroom";
import { excerpt, InputError, type Notice, notice } from "@hangman/engine";
import { paragraph, say } from "@hangman/messages";
import { remarkText } from "@hangman/messages/classroom";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { type ClassName, classPorts } from "../platform/class-store.ts";
import { listReader } from "../platform/list-reader.ts";
import { breathe } from "../platform/next-task.ts";
import { Button } from "../ui/button.tsx";
import { Form, VERBATIM } from "../ui/fields.tsx";
import { FilePicker, useDroppedFiles } from "../ui/files.tsx";
import { problemOf } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Problem } from "../ui/page.tsx";
import { classAddress, className } from "./labels.ts";

const readCells = (bytes: Uint8Array): ReturnType<typeof listReader.cells> =>
  listReader.cells(new Blob([bytes.slice()]), "");

function checkSize(size: number): void {
  const megabytes = MAX_RESULTS_BYTES / 1024 / 1024;
  if (size > MAX_RESULTS_BYTES) throw new InputError("class-too-large", { megabytes });
}

export async function takeText(
  text: string,
  where: Where,
  tell?: (found: number) => unknown,
): Promise<Intake> {
  checkSize(text.length);
  return takeIn(classPorts, await sourcesInText(text, readCells), where, tell);
}

/** A file that cannot be read is named among the faults, and the others still count. */
async function sourcesIn(files: readonly File[], faults: Notice[]): Promise<Source[]> {
  const sources: Source[] = [];
  for (const file of files) {
    const name = excerpt(file.name);
    try {
      checkSize(file.size);
      sources.push(
        ...(await sourcesInFile(new Uint8Array(await file.arrayBuffer()), readCells, name)),
      );
    } catch (error) {
      faults.push(notice("new-list-file-fault", { name, cause: problemOf(error) }));
    }
  }
  return sources;
}

interface AddResultsProps {
  readonly classId: string;
  readonly classes: readonly ClassName[];
  /** What came of the last addition. */
  readonly intake?: Intake;
  readonly onAdded: (intake?: Intake) => void;
}

function Outcome({ intake, classId, classes }: AddResultsProps): VNode {
  const { added = 0, known = 0, remarks = [] } = intake ?? {};
  const others = classes.filter(({ id }) => id !== classId && intake?.classes.includes(id));
  return (
    <>
      <p class="note" role="status">
        {added + known > 0 && say("class-added", { added, known })}
      </p>
      {others.map((other) => (
        <Link key={other.id} to={classAddress(other.id)} class="button">
          {say("class-added-elsewhere", { name: className(other) })}
        </Link>
      ))}
      {remarks.length > 0 && (
        <>
          <h3>{say("class-remarks")}</h3>
          <ul class="rules" translate={false}>
            {[...remarks.entries()].map(([order, remark]) => (
              <li key={order}>{remarkText(remark)}</li>
            ))}
          </ul>
        </>
      )}
    </>
  );
}

export function AddResults(props: AddResultsProps): VNode {
  const [problems, setProblems] = useState<readonly Notice[]>([]);
  const [found, setFound] = useState<number>();
  const box = useRef<HTMLTextAreaElement>(null);
  const where = { home: props.classId };
  const tell = (count: number): Promise<void> => breathe(() => setFound(count));

  async function add(take: (faults: Notice[]) => Promise<Intake>): Promise<Intake | undefined> {
    const faults: Notice[] = [];
    const intake = await take(faults).catch((error) => void faults.push(problemOf(error)));
    setFound(undefined);
    setProblems(faults);
    props.onAdded(intake);
    return intake;
  }

  async function addText(text: string): Promise<void> {
    // Emptied at once, so that a second tap does not add it again.
    if (!box.current || text.trim() === "") return box.current?.focus();
    box.current.value = "";
    const intake = await add(() => takeText(text, where, tell));
    if (!intake?.classes.length && box.current) box.current.value = text + box.current.value;
  }

  const addFiles = (...files: File[]): Promise<unknown> =>
    add(async (faults) =>
      addResults(classPorts, await readResults(await sourcesIn(files, faults), tell), where),
    );

  const isDropping = useDroppedFiles(addFiles);
  return (
    <div class="unprinted">
      <Form onSubmit={(text) => addText(text("results"))}>
        <h2>{say("class-add-heading")}</h2>
        <p>{say("class-add-about")}</p>
        <label class="field">
          {say("class-text")}
          <textarea
            ref={box}
            name="results"
            rows={2}
            class={isDropping ? "dropping" : undefined}
            {...VERBATIM}
          />
        </label>
        <div class="row">
          <Button look="primary">{say("class-add")}</Button>
          <FilePicker label={say("class-pick")} takesMany onPick={addFiles} />
        </div>
        {found !== undefined && <p class="waiting">{say("class-reading", { count: found })}</p>}
        <Problem>{paragraph(problems)}</Problem>
        <Outcome {...props} />
      </Form>
    </div>
  );
}
