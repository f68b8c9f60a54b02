import { counted } from "@hangman/session";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { navigate } from "../navigation.ts";
import { StorageError } from "../platform/database.ts";
import { allLists, deleteList, type ListInfo, saveList } from "../platform/list-store.ts";
import { changeSettings, currentSettings, NO_FILTERS } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Dialog } from "../ui/dialog.tsx";
import { useAttempt, useFocus, useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { languageName } from "../ui/options.ts";
import { Page, Problem } from "../ui/page.tsx";
import { NewList } from "./new-list.tsx";

function play({ id }: ListInfo): void {
  changeSettings({ ...NO_FILTERS, list: id });
  navigate("round");
}

interface ListRowProps {
  readonly list: ListInfo;
  readonly onDelete: () => void;
}

function ListRow({ list, onDelete }: ListRowProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const { id, title, count, lang } = list;
  return (
    <li>
      <div class="grow">
        {title}
        <small>
          {counted(count, "word")} · {languageName(lang)}
        </small>
      </div>
      <div class="row small">
        <Button look="primary" label={`Play ${title}`} onClick={() => play(list)}>
          Play
        </Button>
        <Link to={`share-list=${id}`} class="button" label={`Share ${title}`}>
          Share
        </Link>
        <Button label={`Delete ${title}`} onClick={() => dialog.current?.showModal()}>
          Delete
        </Button>
      </div>
      <Dialog
        handle={dialog}
        title={`Delete "${title}"?`}
        confirm="Delete the list"
        look="danger"
        onConfirm={onDelete}
      />
    </li>
  );
}

function Outcome({ text }: { readonly text: string }): VNode {
  const ref = useFocus<HTMLParagraphElement>(text);
  return (
    <p ref={ref} class="note" tabIndex={-1}>
      {text}
    </p>
  );
}

export function ListsPage(): VNode {
  const [outcome, setOutcome] = useState<{ text: string }>();
  const { problem, attempt } = useAttempt();
  const lists = useLoaded(allLists, [outcome]).value ?? [];

  async function save(list: ListInfo, json: string): Promise<void> {
    try {
      await saveList(list, json);
      setOutcome({ text: `Saved "${list.title}".` });
    } catch (error) {
      if (!(error instanceof StorageError)) throw error;
      setOutcome({ text: `"${list.title}" lasts until you close this page: ${error.message}.` });
    }
  }

  async function remove({ id, title }: ListInfo): Promise<void> {
    await deleteList(id);
    if (currentSettings().list === id) changeSettings({ ...NO_FILTERS, list: undefined });
    setOutcome({ text: `Deleted "${title}".` });
  }

  return (
    <Page title="Your word lists">
      {outcome && <Outcome text={outcome.text} />}
      <Problem>{problem}</Problem>
      {lists.length > 0 && (
        <ul class="card rows">
          {lists.map((list) => (
            <ListRow key={list.id} list={list} onDelete={() => attempt(() => remove(list))} />
          ))}
        </ul>
      )}
      <NewList takenTitles={lists.map(({ title }) => title)} onSave={save} />
    </Page>
  );
}
