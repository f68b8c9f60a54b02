import { cleanText, excerpt, InputError } from "@hangman/engine";
import { newRoundId } from "@hangman/journal";
import { counted } from "@hangman/session";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { ListInfo } from "../platform/list-store.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { FilePicker, Form, Select, TextField, VERBATIM } from "../ui/fields.tsx";
import { messageOf, useAttempt, useFocus } from "../ui/hooks.ts";
import { ALPHABET_OPTIONS } from "../ui/options.ts";
import { Problem } from "../ui/page.tsx";
import type { ListPreview, ListReader } from "../workers/list-reader.ts";
import { connect } from "../workers/rpc.ts";

// Laying out a longer text in the box would stall the page, so it goes straight to the reader.
const LONGEST_PASTE_SHOWN = 50_000;

const reader = connect<ListReader>(
  () => new Worker(new URL("../workers/list-reader.ts", import.meta.url), { type: "module" }),
);

interface NewListProps {
  readonly takenTitles: readonly string[];
  readonly onSave: (list: ListInfo, json: string) => Promise<void>;
}

interface RowsProps {
  readonly name: string;
  readonly columns: readonly string[];
  readonly rows: readonly (readonly (string | null)[])[];
  readonly total: number;
}

function Rows({ name, columns, rows, total }: RowsProps): VNode {
  const used = [...columns.entries()].filter(([column]) => rows.some((row) => row[column]));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it
    <section class="scroller" aria-label={name} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {used.map(([, heading]) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row) => (
            <tr key={row}>
              {used.map(([column]) => (
                <td key={column}>{row[column]}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {total > rows.length && <small>and {total - rows.length} more</small>}
    </section>
  );
}

function Preview({ list, takenTitles, onSave }: NewListProps & { list: ListPreview }): VNode {
  const [lang, setLang] = useState(() => currentSettings().lang);
  const { problem, attempt } = useAttempt();
  const heading = useFocus<HTMLHeadingElement>();
  async function save(name: string): Promise<void> {
    const title = cleanText(name);
    if (title === "") throw new InputError("Give the list a name.");
    if (takenTitles.includes(title)) {
      throw new InputError(`You already have a list named "${excerpt(title)}".`);
    }
    const id = newRoundId(new Date(), Math.random);
    return onSave({ id, title, lang, count: list.count }, await list.json.text());
  }
  return (
    <Form onSubmit={(text) => attempt(() => save(text("title")))}>
      <h2 ref={heading} tabIndex={-1}>
        {counted(list.count, "word")} taken, {list.skippedCount} skipped
      </h2>
      <Rows
        name="Taken"
        columns={["Word", "Clue", "Category"]}
        rows={list.firstEntries.map(({ text, clue, category }) => [text, clue, category])}
        total={list.count}
      />
      {list.skippedCount > 0 && (
        <Rows
          name="Skipped"
          columns={["Skipped", "Because it"]}
          rows={list.firstSkipped.map(({ text, reason }) => [excerpt(text), reason])}
          total={list.skippedCount}
        />
      )}
      <div class="pair">
        <TextField label="Name of the list" name="title" defaultValue={list.title ?? "My list"} />
        <Select label="Language" value={lang} options={ALPHABET_OPTIONS} onChange={setLang} />
      </div>
      <Problem>{problem}</Problem>
      <Button look="primary">Save the list</Button>
    </Form>
  );
}

/** Takes a file that is dropped anywhere on the page, which the browser would otherwise open. */
function useDroppedFile(take: (file: File) => void): boolean {
  const [isOver, setIsOver] = useState(false);
  useEffect(() => {
    const types = ["dragover", "dragleave", "drop"] as const;
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setIsOver(event.type === "dragover");
      const [file] = event.dataTransfer.files;
      if (event.type === "drop" && file) take(file);
    }
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);
  return isOver;
}

interface Reading {
  readonly list?: ListPreview;
  readonly problem?: string;
  readonly isBusy?: boolean;
}

export function NewList({ takenTitles, onSave }: NewListProps): VNode {
  const [{ list, problem, isBusy }, setReading] = useState<Reading>({});
  const pasted = useRef<HTMLTextAreaElement>(null);
  const latest = useRef<Blob>(null);

  async function read(source: Blob, name?: string): Promise<void> {
    latest.current = source;
    setReading({ isBusy: true });
    const reading = await reader.read(source, name).then(
      (found) => ({
        list: { ...found, title: found.title ?? name?.replace(/\.\w+$/, "") ?? null },
      }),
      (error) => ({ problem: (name ? `${excerpt(name)}: ` : "") + messageOf(error) }),
    );
    if (latest.current === source) setReading(reading);
  }
  const readFile = (file: File): Promise<void> => read(file, file.name);
  const isDropping = useDroppedFile(readFile);

  function readText(text: string): void {
    if (text.trim() === "") setReading({ problem: "Type or paste some words first." });
    else void read(new Blob([text]));
  }

  function onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (text.length <= LONGEST_PASTE_SHOWN) return;
    event.preventDefault();
    readText(text);
  }

  async function save(info: ListInfo, json: string): Promise<void> {
    await onSave(info, json);
    pasted.current?.form?.reset();
    setReading({});
  }

  return (
    <>
      <Form onSubmit={(text) => readText(text("words"))}>
        <h2>Add a list</h2>
        <p>
          Paste words, pick a file, or drop one here: plain text, a spreadsheet (CSV or xlsx), flash
          cards from Anki or Quizlet, or KVTML. It never leaves this device.
        </p>
        <label class="field">
          Words, one on each line
          <textarea
            ref={pasted}
            name="words"
            rows={5}
            class={isDropping ? "dropping" : undefined}
            placeholder={"otter - It floats on its back\nbadger - It digs a sett"}
            onPaste={onPaste}
            {...VERBATIM}
          />
        </label>
        <div class="row">
          <Button look="primary">Preview</Button>
          <FilePicker label="Pick a file" onPick={readFile} />
        </div>
        <small role="status">{isBusy && "Reading…"}</small>
        <Problem>{problem}</Problem>
      </Form>
      {list && <Preview list={list} takenTitles={takenTitles} onSave={save} />}
    </>
  );
}
