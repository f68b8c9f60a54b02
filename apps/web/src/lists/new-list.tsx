import { excerpt, InputError, type Notice, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { useDraft } from "../platform/drafts.ts";
import type { ListInfo } from "../platform/list-store.ts";
import { currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { Form, VERBATIM } from "../ui/fields.tsx";
import { FilePicker, useDroppedFiles } from "../ui/files.tsx";
import { problemOf, useSingleAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import type { ListPreview, ListSource, Wishes } from "../workers/list-reader.ts";
import { checkedInfo, DetailFields, type Details, newListId } from "./details.tsx";
import { Preview } from "./preview.tsx";
import { readSource } from "./read-source.ts";

// Laying out a longer text in the box would stall the page, so it goes straight to the reader.
const LONGEST_PASTE_SHOWN = 50_000;
const TYPING_PAUSE_MS = 250;

interface Request {
  /** Without it, the text in the box, as it is at that moment. */
  readonly source?: ListSource;
  readonly wishes: Wishes;
  /** Counts the times that the player asked for a preview. */
  readonly turn: number;
}

/** What was typed about a list, which belongs to its file, or else to the text in the box. */
type DetailsDraft = Partial<Details> & { readonly file?: string };

interface Answer {
  readonly list?: ListPreview;
  readonly problem?: Notice;
  readonly turn?: number;
}

/** A corrected list keeps most of its lines, and another list does not. */
function isCorrection(before: string, after: string): boolean {
  const [old, lines] = [new Set(before.trim().split("\n")), after.trim().split("\n")];
  return lines.filter((line) => old.has(line)).length * 2 >= Math.max(old.size, lines.length);
}

export function NewList({
  onSave,
}: {
  readonly onSave: (list: ListInfo, json: string) => Promise<void>;
}): VNode {
  const [text, setText] = useDraft("new-list text", "");
  const [draft, setDraft] = useDraft<DetailsDraft>("new-list details", {});
  const [request, setRequest] = useState<Request>();
  const [{ list, problem, turn }, setAnswer] = useState<Answer>({});
  const saving = useSingleAttempt();
  const lastText = useRef(text);

  const source = request?.source ?? text;
  const fileName = typeof source === "string" ? undefined : source.file.name;
  const { file: _, ...chosen }: DetailsDraft = draft.file === fileName ? draft : {};
  const read = (): Promise<ListPreview> =>
    readSource(source, { ...request?.wishes, lang: chosen.lang ?? currentSettings().lang });
  const detailsOf = ({ title, lang }: ListPreview): Details => ({
    title: title ?? fileName?.replace(/\.\w+$/, "") ?? say("new-list-default-name"),
    lang,
    ...chosen,
  });

  useEffect(() => {
    if (!request) return;
    let isCurrent = true;
    const show = (answer: Answer): unknown =>
      isCurrent && setAnswer({ ...answer, turn: request.turn });
    const named = (cause: Notice): Notice =>
      fileName ? notice("new-list-file-fault", { name: excerpt(fileName), cause }) : cause;
    const timer = setTimeout(
      () =>
        read().then(
          (list) => show({ list, problem: list.problem && named(list.problem) }),
          (error) => show({ problem: named(problemOf(error)) }),
        ),
      text === lastText.current ? 0 : TYPING_PAUSE_MS,
    );
    lastText.current = text;
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [request, source, chosen.lang]);

  function preview(source?: ListSource): void {
    const wishes = source === undefined && request?.source === undefined ? request?.wishes : {};
    if (source !== undefined) setAnswer({});
    setRequest({ source, wishes: wishes ?? {}, turn: (request?.turn ?? 0) + 1 });
  }

  function type(typed: string): void {
    setText(typed);
    if (!request || (request.source === undefined && isCorrection(text, typed))) return;
    setRequest({ wishes: {}, turn: request.turn });
  }

  function previewFiles(...files: File[]): void {
    const affixes = files.find(({ name }) => /\.aff$/i.test(name));
    const file = files.find((other) => other !== affixes) ?? affixes;
    if (file) preview({ file, affixes });
  }
  const isDropping = useDroppedFiles(previewFiles);

  function onPaste(event: ClipboardEvent): void {
    const pasted = event.clipboardData?.getData("text/plain") ?? "";
    if (pasted.length <= LONGEST_PASTE_SHOWN) return;
    event.preventDefault();
    preview(pasted);
  }

  async function save(): Promise<void> {
    // The preview may be a moment behind the text.
    const fresh = await read();
    if (fresh.problem) throw new InputError(fresh.problem);
    // A saved list can be shared, so it must have no open doubt.
    if (fresh.doubts.length > 0) {
      setRequest(request && { ...request, turn: request.turn + 1 });
      throw new InputError("doubt-answer-first");
    }
    await onSave(
      await checkedInfo(newListId(), detailsOf(fresh), fresh.count),
      await fresh.json.text(),
    );
    if (request?.source === undefined) setText();
    setDraft();
    setRequest(undefined);
    setAnswer({});
  }

  const isRead = request !== undefined && turn === request.turn;
  return (
    <>
      <Form onSubmit={() => preview()}>
        <h2>{say("new-list-heading")}</h2>
        <p>{say("new-list-about")}</p>
        <label class="field">
          {say("new-list-words")}
          <textarea
            rows={5}
            value={text}
            class={isDropping ? "dropping" : undefined}
            placeholder={say("new-list-example")}
            onInput={({ currentTarget }) => type(currentTarget.value)}
            onPaste={onPaste}
            {...VERBATIM}
          />
        </label>
        <div class="row">
          <Button look="primary">{say("new-list-preview")}</Button>
          <FilePicker label={say("new-list-pick")} takesMany onPick={previewFiles} />
        </div>
        <small role="status">{request && !isRead && say("new-list-reading")}</small>
        <Problem>{problem && say(problem)}</Problem>
      </Form>
      {request && list && (
        <Form onSubmit={() => saving.attempt(save)}>
          <Preview
            list={list}
            turn={turn ?? 0}
            wishes={request.wishes}
            onWish={(changes) =>
              saving.attempt(() =>
                setRequest({ ...request, wishes: { ...request.wishes, ...changes } }),
              )
            }
          />
          <DetailFields
            details={detailsOf(list)}
            onChange={(changes) => setDraft({ ...chosen, ...changes, file: fileName })}
          />
          <Problem>{saving.problem}</Problem>
          <Button look="primary">{say("new-list-save")}</Button>
        </Form>
      )}
    </>
  );
}
