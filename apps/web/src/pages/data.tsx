import { type Notice, notice } from "@hangman/engine";
import {
  type Export,
  exportRounds,
  type ImportReport,
  type Problem as RoundProblem,
} from "@hangman/journal";
import { describeExport, describeImport, say } from "@hangman/messages";
import { localDate } from "@hangman/session";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { belongings } from "../platform/belongings.ts";
import { download } from "../platform/download.ts";
import { eraseDrafts } from "../platform/drafts.ts";
import { importFile } from "../platform/import-file.ts";
import { journal } from "../platform/journals.ts";
import { eraseLists } from "../platform/list-store.ts";
import { eraseResults } from "../platform/result-store.ts";
import { changeSettings, currentSettings, resetSettings } from "../platform/settings.ts";
import { eraseSeats } from "../rooms/seats.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox, FilePicker } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";
import { RoundProblems } from "../ui/round-problems.tsx";

const PAINT_EVERY_MS = 30;
const STAGES = { checking: "data-checking", saving: "data-saving" } as const;

/** Without `total`, the length of the work is not known. */
interface Work {
  /** The id of its message. */
  readonly name: string;
  readonly done?: number;
  readonly total?: number;
}

/** Lets the browser paint. A timer would do too, but crawls while the tab is in the background. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  port2.postMessage(null);
  return new Promise((resolve) => {
    port1.onmessage = resolve;
  });
}

async function importWithProgress(file: File, report: (work: Work) => void): Promise<ImportReport> {
  let paintedAt = 0;
  const result = await importFile(journal, file, async (stage, done, total) => {
    if (performance.now() - paintedAt < PAINT_EVERY_MS) return;
    report({ name: STAGES[stage], done, total });
    await nextTask();
    paintedAt = performance.now();
  });
  // Filling the caches now keeps the next round and the statistics quick.
  report({ name: "data-adding-up" });
  await Promise.all([journal.digests(), journal.dealtWords()]);
  return result;
}

interface SavingProps {
  readonly saves: boolean;
}

function Transfer({ saves }: SavingProps): VNode {
  const [work, setWork] = useState<Work>();
  const [outcome, setOutcome] = useState<Export | ImportReport>();
  const [leftOut, setLeftOut] = useState<readonly RoundProblem[]>([]);
  const { problem, attempt } = useAttempt();

  async function run(name: string, job: () => Promise<Export | ImportReport>): Promise<void> {
    if (work) return;
    setWork({ name });
    setOutcome(undefined);
    await attempt(async () => setOutcome(await job()));
    setWork(undefined);
  }

  async function exportAll(): Promise<Export> {
    const exported = await exportRounds(journal, belongings);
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

interface PrivacyProps extends SavingProps {
  /** History now shows other rounds. */
  readonly onChange: () => void;
}

function Privacy({ saves, onChange }: PrivacyProps): VNode {
  const [outcome, setOutcome] = useState<Notice>();
  const { problem, attempt } = useAttempt();
  const dialog = useRef<HTMLDialogElement>(null);

  async function erase(keepsLists: boolean): Promise<void> {
    await journal.erase();
    await eraseResults();
    if (!keepsLists) {
      await eraseLists();
      eraseDrafts();
      eraseSeats();
      resetSettings();
      changeSettings({ saves });
    }
    onChange();
    setOutcome(notice(keepsLists ? "data-rounds-erased" : "data-all-erased"));
  }

  return (
    <section class="card">
      <h2>{say("data-device")}</h2>
      <p>{say("data-device-about")}</p>
      <Checkbox
        label={say("data-save")}
        hint={say("data-save-hint")}
        checked={saves}
        onChange={(saves) => {
          changeSettings({ saves });
          onChange();
        }}
      />
      <Button look="danger" onClick={() => dialog.current?.showModal()}>
        {say("data-erase")}
      </Button>
      <p class="note" role="status">
        {outcome && say(outcome)}
      </p>
      <Problem>{problem}</Problem>
      <Dialog
        handle={dialog}
        title={say("data-erase-question")}
        confirm={say("data-erase-confirm")}
        look="danger"
        onConfirm={(form) => attempt(() => erase(form.has("keep")))}
      >
        <p>{say("data-erase-warning")}</p>
        <label class="checkbox">
          <input type="checkbox" name="keep" />
          {say("data-erase-keep")}
        </label>
      </Dialog>
    </section>
  );
}

export function DataPage(): VNode {
  // What was said of an import or an export may not hold after a change, so that part starts anew.
  const [changes, setChanges] = useState(0);
  const { saves } = currentSettings();
  return (
    <Page title={say("page-data")}>
      <Transfer key={changes} saves={saves} />
      <Privacy saves={saves} onChange={() => setChanges(changes + 1)} />
    </Page>
  );
}
