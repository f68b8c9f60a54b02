import {
  checkedEntry,
  type Entry,
  excerpt,
  InputError,
  type Notice,
  notice,
} from "@hangman/engine";
import { freeTitle, titleOf } from "@hangman/journal";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useDraft } from "../platform/drafts.ts";
import { allLists, openList, type SavedList, saveList } from "../platform/list-store.ts";
import { Button } from "../ui/button.tsx";
import { Form, VERBATIM } from "../ui/fields.tsx";
import { useLoaded, useSingleAttempt } from "../ui/hooks.ts";
import { Page, type PageProps, Pending, Problem } from "../ui/page.tsx";
import { checkedInfo, DetailFields, newListId } from "./details.tsx";
import { DownloadList } from "./download-list.tsx";
import { EntryRows } from "./entry-rows.tsx";
import { readSource } from "./read-source.ts";
import "./editing.css";

const keyOf = ({ text }: Entry): string => text.trim().toLowerCase();

/** Rows that were emptied go. Any other fault is named, so that nothing is dropped unseen. */
function checkedEntries(typed: readonly Entry[]): Entry[] {
  const entries = typed.filter(({ text, clue }) => text.trim() || clue?.trim()).map(checkedEntry);
  if (entries.length === 0) throw new InputError("list-unusable");
  const seen = new Set<string>();
  const repeated = entries.find((entry) => seen.size === seen.add(keyOf(entry)).size);
  if (repeated) throw new InputError("edit-repeated", { word: excerpt(repeated.text) });
  return entries;
}

function Editing({ stored }: { readonly stored: SavedList }): VNode {
  const [saved, setSaved] = useState(stored);
  const [list, setList] = useDraft(`edit-list ${stored.id}`, saved);
  const [more, setMore] = useDraft(`edit-list more ${stored.id}`, "");
  const [remarks, setRemarks] = useState<Notice[]>([]);
  const { problem, attempt } = useSingleAttempt();
  const isChanged = list !== saved || more !== "";

  function change(changes: Partial<SavedList>): void {
    setRemarks([]);
    setList({ ...list, ...changes });
  }

  /** Moves the words in the box into the rows. It is not sure if some were skipped or doubted. */
  async function addMore(): Promise<{ entries: readonly Entry[]; isSure: boolean }> {
    const read = await readSource(more, {});
    if (read.problem) throw new InputError(read.problem);
    const known = new Set(list.entries.map(keyOf));
    const fresh = (JSON.parse(await read.json.text()) as Entry[]).filter(
      (entry) => !known.has(keyOf(entry)),
    );
    const entries = [...list.entries, ...fresh];
    const skipped = read.skippedCount + read.count - fresh.length;
    change({ entries });
    // What was skipped stays in the box, to be corrected there.
    setMore(
      read.firstSkipped.flatMap(({ text }) => (typeof text === "string" ? text : [])).join("\n") ||
        undefined,
    );
    setRemarks([notice("new-list-counts", { count: fresh.length, skipped }), ...read.doubts]);
    return { entries, isSure: read.skippedCount === 0 && read.doubts.length === 0 };
  }

  async function save(isCopy: boolean): Promise<void> {
    const added = more.trim() === "" ? { entries: list.entries, isSure: true } : await addMore();
    if (!added.isSure) throw new InputError("edit-look-first");
    const entries = checkedEntries(added.entries);
    const title = isCopy
      ? freeTitle(
          titleOf(list.title),
          (await allLists()).map(({ title }) => title),
        )
      : list.title;
    const info = await checkedInfo(
      isCopy ? newListId() : list.id,
      { ...list, title },
      entries.length,
    );
    await saveList(info, JSON.stringify(entries));
    if (!isCopy) setSaved({ ...info, entries });
    undo();
    setRemarks([notice(isCopy ? "edit-copied" : "lists-saved", { title: info.title })]);
  }

  function undo(): void {
    setList();
    setMore();
    setRemarks([]);
  }

  return (
    <Form onSubmit={() => attempt(() => save(false))}>
      <DetailFields details={list} onChange={change} />
      <h2>{say("kept-list-size", { count: list.entries.length })}</h2>
      <EntryRows
        entries={list.entries}
        lang={list.lang}
        onChange={(entries) => change({ entries })}
      />
      <label class="field">
        {say("edit-more")}
        <textarea
          rows={3}
          value={more}
          placeholder={say("new-list-example")}
          onInput={({ currentTarget }) => setMore(currentTarget.value)}
          {...VERBATIM}
        />
      </label>
      <div class="row">
        <Button onClick={() => attempt(addMore)}>{say("edit-add")}</Button>
        <Button isIdle={!isChanged} onClick={undo}>
          {say("edit-undo")}
        </Button>
        <Button onClick={() => attempt(() => save(true))}>{say("edit-copy")}</Button>
        <DownloadList title={list.title} entries={list.entries} />
      </div>
      <div class="save-bar stack">
        <div role="status">
          {remarks.map((remark) => (
            <p key={remark.code} class="note">
              {say(remark)}
            </p>
          ))}
          {isChanged && <small>{say("edit-unsaved")}</small>}
        </div>
        <Problem>{problem}</Problem>
        <Button look="primary">{say("edit-save")}</Button>
      </div>
    </Form>
  );
}

export function EditListPage({ argument }: PageProps): VNode {
  const { value: list, problem } = useLoaded(() => openList(argument));
  return (
    <Page title={say("page-edit-list")}>
      {list ? <Editing stored={list} /> : <Pending problem={problem} />}
    </Page>
  );
}
