import { describeImport, exportRounds, type Problem as RoundProblem } from "@hangman/journal";
import { counted, localDate } from "@hangman/session";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { importFile } from "../platform/import-file.ts";
import { eraseLists } from "../platform/list-store.ts";
import { savedRounds } from "../platform/session.ts";
import { changeSettings, currentSettings, resetSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { Checkbox, FilePicker } from "../ui/fields.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Page, Problem } from "../ui/page.tsx";
import { RoundProblems } from "../ui/round-problems.tsx";

const PAINT_EVERY_MS = 30;
const STAGES = { checking: "Checking rounds", saving: "Saving rounds" } as const;

/** Without `total`, the length of the work is not known. */
interface Work {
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

async function importWithProgress(file: File, report: (work: Work) => void): Promise<string> {
  let paintedAt = 0;
  const result = await importFile(savedRounds, file, async (stage, done, total) => {
    if (performance.now() - paintedAt < PAINT_EVERY_MS) return;
    report({ name: STAGES[stage], done, total });
    await nextTask();
    paintedAt = performance.now();
  });
  // Filling the caches now keeps the next round and the statistics quick.
  report({ name: "Adding up the statistics" });
  await Promise.all([savedRounds.digests(), savedRounds.dealtWords()]);
  return describeImport(result);
}

function download(lines: string[]): void {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob(lines, { type: "application/jsonl" }));
  link.download = `hangman-${localDate(new Date())}.jsonl`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

function Transfer(): VNode {
  const [work, setWork] = useState<Work>();
  const [outcome, setOutcome] = useState<string>();
  const [leftOut, setLeftOut] = useState<readonly RoundProblem[]>([]);
  const { problem, attempt } = useAttempt();

  async function run(name: string, job: () => Promise<string>): Promise<void> {
    if (work) return;
    setWork({ name });
    setOutcome(undefined);
    await attempt(async () => setOutcome(await job()));
    setWork(undefined);
  }

  async function exportAll(): Promise<string> {
    const { lines, rounds, problems } = await exportRounds(savedRounds);
    download(lines);
    setLeftOut(problems);
    return `Exported ${counted(rounds, "round")}.`;
  }

  return (
    <section class="card">
      <h2>Move your rounds</h2>
      <p>The same file works in another browser and in the terminal app.</p>
      <div class="row">
        <Button onClick={() => run("Exporting rounds", exportAll)}>Export</Button>
        <FilePicker
          label="Import"
          onPick={(file) => run("Reading the file", () => importWithProgress(file, setWork))}
        />
      </div>
      {work && (
        <label class="field">
          {work.name}
          <progress key={work.name} max={work.total} value={work.done} />
        </label>
      )}
      <p class="note" role="status">
        {outcome}
      </p>
      <Problem>{problem}</Problem>
      <RoundProblems problems={leftOut} />
    </section>
  );
}

function Privacy(): VNode {
  const [saves, setSaves] = useState(() => currentSettings().saves);
  const [outcome, setOutcome] = useState<string>();
  const { problem, attempt } = useAttempt();
  const dialog = useRef<HTMLDialogElement>(null);

  async function erase(keepsLists: boolean): Promise<void> {
    await savedRounds.erase();
    if (!keepsLists) {
      await eraseLists();
      resetSettings();
      changeSettings({ saves });
    }
    setOutcome(keepsLists ? "All rounds were erased." : "Everything was erased.");
  }

  return (
    <section class="card">
      <h2>On this device</h2>
      <p>Rounds, word lists and settings stay in this browser. Nothing is sent anywhere.</p>
      <Checkbox
        label="Save my rounds"
        hint="When this is off, new rounds last until the page is closed."
        checked={saves}
        onChange={(saves) => setSaves(changeSettings({ saves }).saves)}
      />
      <Button look="danger" onClick={() => dialog.current?.showModal()}>
        Erase everything
      </Button>
      <p class="note" role="status">
        {outcome}
      </p>
      <Problem>{problem}</Problem>
      <Dialog
        handle={dialog}
        title="Erase everything?"
        confirm="Erase"
        look="danger"
        onConfirm={(form) => attempt(() => erase(form.has("keep")))}
      >
        <p>Every saved round, word list and setting will be gone. This cannot be undone.</p>
        <label class="checkbox">
          <input type="checkbox" name="keep" />
          Keep my word lists and settings
        </label>
      </Dialog>
    </section>
  );
}

export function DataPage(): VNode {
  return (
    <Page title="Saved data">
      <Transfer />
      <Privacy />
    </Page>
  );
}
