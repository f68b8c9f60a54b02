import { classReport, MAX_RESULTS_BYTES } from "@hangman/challenge";
import { excerpt, InputError, type Notice, notice } from "@hangman/engine";
import { paragraph, say } from "@hangman/messages";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { writeAddress } from "../navigation.ts";
import { StorageError } from "../platform/database.ts";
import { listReader } from "../platform/list-reader.ts";
import { collectResults } from "../platform/result-store.ts";
import { Button } from "../ui/button.tsx";
import { Form, VERBATIM } from "../ui/fields.tsx";
import { FilePicker, useDroppedFiles } from "../ui/files.tsx";
import { problemOf } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";

function checkSize(size: number): void {
  const megabytes = MAX_RESULTS_BYTES / 1024 / 1024;
  if (size > MAX_RESULTS_BYTES) throw new InputError("class-too-large", { megabytes });
}

/** Null once the text is safely stored. A text with no usable code is not taken. */
async function add(read: () => Promise<string>): Promise<Notice | null> {
  try {
    const text = (await read()).trimEnd();
    checkSize(text.length);
    classReport(text);
    await collectResults(text);
    return null;
  } catch (error) {
    if (error instanceof StorageError) return notice("class-unsaved", { cause: error.notice });
    return problemOf(error);
  }
}

async function textOf(file: File): Promise<string> {
  checkSize(file.size);
  return listReader.decode(file);
}

interface AddResultsProps {
  /** The code of the link that opened the page. */
  readonly linked: string;
  readonly onAdded: () => void;
}

export function AddResults({ linked, onAdded }: AddResultsProps): VNode {
  const [problems, setProblems] = useState<readonly Notice[]>([]);
  const box = useRef<HTMLTextAreaElement>(null);

  async function addText(text: string): Promise<void> {
    // Emptied at once, so that a second tap does not add it again.
    if (box.current) box.current.value = "";
    const problem = await add(async () => text);
    if (problem && box.current) box.current.value = text + box.current.value;
    setProblems(problem ? [problem] : []);
    onAdded();
  }

  async function addFiles(...files: File[]): Promise<void> {
    const faults: Notice[] = [];
    for (const file of files) {
      const cause = await add(() => textOf(file));
      if (cause) faults.push(notice("new-list-file-fault", { name: excerpt(file.name), cause }));
    }
    setProblems(faults);
    onAdded();
  }

  const isDropping = useDroppedFiles(addFiles);
  useLayoutEffect(() => {
    if (linked === "") return;
    // Or a reload would hand the code in again.
    writeAddress("class-report", "in place");
    void addText(linked);
  }, []);

  return (
    <Form onSubmit={(text) => addText(text("results"))}>
      <h2>{say("class-add-heading")}</h2>
      <p>{say("class-add-about")}</p>
      <label class="field">
        {say("class-text")}
        <textarea
          ref={box}
          name="results"
          rows={3}
          class={isDropping ? "dropping" : undefined}
          {...VERBATIM}
        />
      </label>
      <div class="row">
        <Button look="primary">{say("class-add")}</Button>
        <FilePicker label={say("class-pick")} takesMany onPick={addFiles} />
      </div>
      <Problem>{paragraph(problems)}</Problem>
    </Form>
  );
}
