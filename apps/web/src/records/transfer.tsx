import type { MessageId } from "@hangman/engine";
import {
  type Export,
  exportRounds,
  type ImportReport,
  type Problem as RoundProblem,
} from "@hangman/journal";
import { describeExport, describeImport, say } from "@hangman/messages";
import { localDate } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { download } from "../platform/download.ts";
import { allKept, importFile } from "../platform/import-file.ts";
import { journal } from "../platform/journals.ts";
import { breathe } from "../platform/next-task.ts";
import { Button } from "../ui/button.tsx";
import { FilePicker } from "../ui/files.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import { RoundProblems } from "../ui/round-problems.tsx";

const STAGES = { checking: "data-checking", saving: "data-saving" } as const;

/** Without `total`, the length of the work is not known. */
interface Work {
  readonly name: MessageId;
  readonly done?: number;
  readonly total?: number;
}

async function importWithProgress(file: File, report: (work: Work) => void): Promise<ImportReport> {
  const result = await importFile(journal, file, (stage, done, total) =>
    breathe(() => report({ name: STAGES[stage], done, total })),
  );
  // Filling the caches now keeps the next round and the statistics quick.
  report({ name: "data-adding-up" });
  await Promise.all([journal.digests(), journal.dealtWords()]);
  return result;
}

/** Export and import. */
export function Transfer({ saves }: { readonly saves: boolean }): VNode {
  const [work, setWork] = useState<Work>();
  const [outcome, setOutcome] = useState<Export | ImportReport>();
  const [leftOut, setLeftOut] = useState<readonly RoundProblem[]>([]);
  const { problem, attempt } = useAttempt();

  async function run(name: MessageId, job: () => Promise<Export | ImportReport>): Promise<void> {
    if (work) return;
    setWork({ name });
    setOutcome(undefined);
    await attempt(async () => setOutcome(await job()));
    setWork(undefined);
  }

  async function exportAll(): Promise<Export> {
    const exported = await exportRounds(journal, await allKept());
    download(`hangman-${localDate(new Date())}.jsonl`, "application/jsonl", exported.lines);
    setLeftOut(exported.problems);
    return exported;
  }

  return (
    <section class="card">
      <h2>{say("data-move")}</h2>
      <p>{say("data-move-about")}</p>
      {!saves && <small>{say("data-saving-off")}</small>}
      <div class="row">
        <Button onClick={() => run("data-exporting", exportAll)}>{say("data-export")}</Button>
        <FilePicker
          label={say("data-import")}
          onPick={(file) => run("data-reading", () => importWithProgress(file, setWork))}
        />
      </div>
      {work && (
        <label class="field">
          {say(work.name)}
          <progress key={work.name} max={work.total} value={work.done} />
        </label>
      )}
      <p class="note" role="status">
        {outcome && ("lines" in outcome ? describeExport(outcome) : describeImport(outcome))}
        {outcome && "added" in outcome && !saves && ` ${say("data-imported-unsaved")}`}
      </p>
      <Problem>{problem}</Problem>
      <RoundProblems problems={leftOut} />
    </section>
  );
}
