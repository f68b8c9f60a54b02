import { cleanText, excerpt, InputError, type Notice, notice } from "@hangman/engine";
import { newLogId } from "@hangman/journal";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import type { ListInfo } from "../platform/list-store.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { useDroppedFiles } from "../ui/dropped-files.ts";
import { FilePicker, Form, Select, TextField, VERBATIM } from "../ui/fields.tsx";
import { problemOf, useAttempt, useFocus } from "../ui/hooks.ts";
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
            {used.map(([column, heading]) => (
              <th key={column}>{heading}</th>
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
      {total > rows.length && <small>{say("new-list-more", { count: total - rows.length })}</small>}
    </section>
  );
}

function Preview({ list, takenTitles, onSave }: NewListProps & { list: ListPreview }): VNode {
  const [lang, setLang] = useState(() => currentSettings().lang);
  const { problem, attempt } = useAttempt();
  const heading = useFocus<HTMLHeadingElement>();
  async function save(name: string): Promise<void> {
    const title = cleanText(name);
    if (title === "") throw new InputError("new-list-nameless");
    if (takenTitles.includes(title)) {
      throw new InputError("new-list-name-taken", { title: excerpt(title) });
    }
    const id = newLogId("round", new Date(), Math.random);
    return onSave({ id, title, lang, count: list.count }, await list.json.text());
  }
  return (
    <Form onSubmit={(text) => attempt(() => save(text("title")))}>
      <h2 ref={heading} tabIndex={-1}>
        {say("new-list-counts", { count: list.count, skipped: list.skippedCount })}
      </h2>
      <Rows
        name={say("new-list-taken")}
        columns={[say("new-list-word"), say("new-list-clue"), say("new-list-category")]}
        rows={list.firstEntries.map(({ text, clue, category }) => [text, clue, category])}
        total={list.count}
      />
      {list.skippedCount > 0 && (
        <Rows
          name={say("new-list-skipped")}
          columns={[say("new-list-skipped"), say("new-list-reason")]}
          rows={list.firstSkipped.map(({ text, reason }) => [
            typeof text === "string" ? excerpt(text) : say(text),
            say(reason),
          ])}
          total={list.skippedCount}
        />
      )}
      <div class="pair">
        <TextField
          label={say("new-list-name")}
          name="title"
          defaultValue={list.title ?? say("new-list-default-name")}
        />
        <Select
          label={say("field-language")}
          value={lang}
          options={ALPHABET_OPTIONS}
          onChange={setLang}
        />
      </div>
      <Problem>{problem}</Problem>
      <Button look="primary">{say("new-list-save")}</Button>
    </Form>
  );
}

interface Reading {
  readonly list?: ListPreview;
  readonly problem?: Notice;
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
      (error) => ({
        problem: name
          ? notice("new-list-file-fault", { name: excerpt(name), cause: problemOf(error) })
          : problemOf(error),
      }),
    );
    if (latest.current === source) setReading(reading);
  }
  const readFile = (file: File): Promise<void> => read(file, file.name);
  const isDropping = useDroppedFiles(readFile);

  function readText(text: string): void {
    if (text.trim() === "") setReading({ problem: notice("new-list-empty") });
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
        <h2>{say("new-list-heading")}</h2>
        <p>{say("new-list-about")}</p>
        <label class="field">
          {say("new-list-words")}
          <textarea
            ref={pasted}
            name="words"
            rows={5}
            class={isDropping ? "dropping" : undefined}
            placeholder={say("new-list-example")}
            onPaste={onPaste}
            {...VERBATIM}
          />
        </label>
        <div class="row">
          <Button look="primary">{say("new-list-preview")}</Button>
          <FilePicker label={say("new-list-pick")} onPick={readFile} />
        </div>
        <small role="status">{isBusy && say("new-list-reading")}</small>
        <Problem>{problem && say(problem)}</Problem>
      </Form>
      {list && <Preview list={list} takenTitles={takenTitles} onSave={save} />}
    </>
  );
}
