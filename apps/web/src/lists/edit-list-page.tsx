import {
  checkedEntry,
  type Entry,
  excerpt,
  InputError,
  type Notice,
  notice,
  noticeOf,
} from "@hangman/engine";
import { freeTitle, titleOf } from "@hangman/journal";
import type { Doubt } from "@hangman/lists/types";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useDraft } from "../platform/drafts.ts";
import { allLists, openList, type SavedList, saveList } from "../platform/list-store.ts";
import { Button } from "../ui/button.tsx";
import { Form, VERBATIM } from "../ui/fields.tsx";
import { useLoaded, useSingleAttempt } from "../ui/hooks.ts";
import { Page, type PageProps, Pending, Problem } from "../ui/page.tsx";
import type { Wishes } from "../workers/list-reader.ts";
import { checkedInfo, DetailFields, newListId } from "./details.tsx";
import { Doubts } from "./doubts.tsx";
import { DownloadList } from "./download-list.tsx";
import { EntryRows } from "./entry-rows.tsx";
import { keyOf, merged, withAdded } from "./merge.ts";
import { readSource } from "./read-source.ts";
import "./editing.css";

function checkedRow(entry: Entry, at: number): Entry[] {
  const number = at + 1;
  if (!entry.text.trim()) {
    if (entry.clue?.trim()) throw new InputError("edit-word-missing", { number });
    return [];
  }
  try {
    return [checkedEntry(entry)];
  } catch (error) {
    throw new InputError("edit-row-fault", { number, cause: noticeOf(error) });
  }
}

/** Rows that were emptied go. Any other fault is named, so that nothing is dropped unseen. */
function checkedEntries(typed: readonly Entry[]): Entry[] {
  const entries = typed.flatMap(checkedRow);
  if (entries.length === 0) throw new InputError("list-unusable");
  const seen = new Set<string>();
  const repeated = entries.find((entry) => seen.size === seen.add(keyOf(entry)).size);
  if (repeated) throw new InputError("edit-repeated", { word: excerpt(repeated.text) });
  return entries;
}

function Editing({ stored }: { readonly stored: SavedList }): VNode {
  const [saved, setSaved] = useState(stored);
  const [list, setList] = useDraft(`edit-list ${stored.id}`, saved);
  // What the changes were made to. After a reload, `saved` may be another tab's work.
  const [base, setBase] = useDraft(`edit-list base ${stored.id}`, saved);
  const [more, setMore] = useDraft(`edit-list more ${stored.id}`, "");
  const [asked, setAsked] = useState<{ doubts: readonly Doubt[]; wishes: Wishes }>();
  const [remarks, setRemarks] = useState<Notice[]>([]);
  const { problem, attempt } = useSingleAttempt();
  const isChanged = list !== saved || more !== "";

  function change(changes: Partial<SavedList>): void {
    setRemarks([]);
    if (list === saved) setBase(saved);
    setList({ ...list, ...changes });
  }

  function typeMore(text?: string): void {
    setAsked(undefined);
    setMore(text);
  }

  /** Moves the words in the box into the rows. Null if there is a doubt, or some were skipped. */
  async function addMore(wishes: Wishes = {}): Promise<readonly Entry[] | null> {
    const read = await readSource(more, wishes);
    if (read.doubts.length > 0) {
      setAsked({ doubts: read.doubts, wishes });
      return null;
    }
    if (read.problem) throw new InputError(read.problem);
    const entries = withAdded(list.entries, JSON.parse(await read.json.text()));
    change({ entries });
    // What was skipped stays in the box, to be corrected there.
    const left = read.firstSkipped
      .slice(0, read.skippedCount)
      .flatMap(({ text }) => (typeof text === "string" ? text : []));
    typeMore(left.join("\n") || undefined);
    setRemarks([notice("new-list-counts", { count: read.count, skipped: read.skippedCount })]);
    return left.length > 0 ? null : entries;
  }

  async function save(isCopy: boolean): Promise<void> {
    const typed = more.trim() === "" ? list.entries : await addMore();
    if (!typed) throw new InputError("edit-look-first");
    const mine = { ...list, entries: checkedEntries(typed) };
    // A list that another tab has deleted is saved anew.
    const latest = isCopy ? base : await openList(list.id).catch(() => base);
    const { entries, ...details } = merged(base, mine, latest);
    const titles = (await allLists()).map(({ title }) => title);
    const info = await checkedInfo(
      isCopy ? newListId() : list.id,
      { ...details, title: isCopy ? freeTitle(titleOf(list.title), titles) : details.title },
      entries.length,
    );
    await saveList(info, JSON.stringify(checkedEntries(entries)));
    if (!isCopy) setSaved({ ...info, entries });
    undo();
    setRemarks([
      notice(isCopy ? "edit-copied" : "lists-saved", { title: info.title }),
      ...(JSON.stringify(latest) === JSON.stringify(base) ? [] : [notice("edit-merged")]),
    ]);
  }

  function undo(): void {
    setList();
    setBase();
    typeMore();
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
          onInput={({ currentTarget }) => typeMore(currentTarget.value)}
          {...VERBATIM}
        />
      </label>
      {asked && (
        <Doubts
          doubts={asked.doubts}
          onAnswer={(choices) => attempt(() => addMore({ ...asked.wishes, ...choices }))}
        />
      )}
      <div class="row">
        <Button onClick={() => attempt(() => addMore())}>{say("edit-add")}</Button>
        <Button isIdle={!isChanged} onClick={() => attempt(undo)}>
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
