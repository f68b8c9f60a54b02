import { type Notice, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { navigate, replace } from "../navigation.ts";
import { StorageError } from "../platform/database.ts";
import { allLists, deleteList, type ListInfo, saveList } from "../platform/list-store.ts";
import { chooseBuiltInWords, currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { useAttempt, useFocus, useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { languageName } from "../ui/options.ts";
import { Page, type PageProps, Problem } from "../ui/page.tsx";
import { StorageWarning } from "../ui/storage-warning.tsx";
import { NewList } from "./new-list.tsx";

interface ListRowProps {
  readonly list: ListInfo;
  readonly onDelete: () => void;
}

function ListRow({ list, onDelete }: ListRowProps): VNode {
  const { id, title, count, lang } = list;
  return (
    <li>
      <div class="grow">
        <span translate={false}>{title}</span>
        <small>{say("lists-size", { count, language: languageName(lang) })}</small>
      </div>
      <div class="row small">
        <Button
          look="primary"
          label={say("lists-play-named", { title })}
          onClick={() => navigate(`new-match=${id}`)}
        >
          {say("lists-play")}
        </Button>
        <Link to={`share-list=${id}`} class="button" label={say("lists-share-named", { title })}>
          {say("lists-share")}
        </Link>
        <Link to={`edit-list=${id}`} class="button" label={say("lists-edit-named", { title })}>
          {say("lists-edit")}
        </Link>
        <Confirm
          action={say("lists-delete")}
          label={say("lists-delete-named", { title })}
          question={say("lists-delete-question", { title })}
          confirm={say("lists-delete-confirm")}
          onConfirm={onDelete}
        />
      </div>
    </li>
  );
}

function Outcome({ outcome }: { readonly outcome: Notice }): VNode {
  const ref = useFocus<HTMLParagraphElement>(outcome);
  return (
    <p ref={ref} class="note" tabIndex={-1}>
      {say(outcome)}
    </p>
  );
}

/** `#lists=homework` only adds a list, and goes on to set it. */
export function ListsPage({ argument }: PageProps): VNode {
  const isForHomework = argument === "homework";
  const [outcome, setOutcome] = useState<Notice>();
  const { problem, attempt } = useAttempt();
  const { value = [] } = useLoaded(allLists, [outcome]);
  const lists = isForHomework && !outcome ? [] : value;

  async function save(list: ListInfo, json: string): Promise<void> {
    try {
      await saveList(list, json);
      if (isForHomework) replace(`share-list=${list.id}`);
      else setOutcome(notice("lists-saved", { title: list.title }));
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      setOutcome(notice("lists-unsaved", { title: list.title, cause: error.notice }));
    }
  }

  async function remove({ id, title }: ListInfo): Promise<void> {
    await deleteList(id);
    if (currentSettings().list === id) chooseBuiltInWords();
    setOutcome(notice("lists-deleted", { title }));
  }

  return (
    <Page title={say(isForHomework ? "homework-set" : "page-lists")}>
      {outcome && <Outcome outcome={outcome} />}
      <Problem>{problem}</Problem>
      {lists.length > 0 && (
        <ul class="card rows">
          {lists.map((list) => (
            <ListRow key={list.id} list={list} onDelete={() => attempt(() => remove(list))} />
          ))}
        </ul>
      )}
      {lists.length > 0 && <StorageWarning />}
      <NewList onSave={save} />
    </Page>
  );
}
