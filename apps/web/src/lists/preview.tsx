import { excerpt } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Doubts } from "./doubts.tsx";
import { ReadingControls, type ReadingProps } from "./reading-controls.tsx";
import "./preview.css";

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

/** What was taken and skipped. Its heading takes the focus whenever `turn` changes. */
export function Preview({ turn, ...props }: ReadingProps & { readonly turn: number }): VNode {
  const { list } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  // Settled once, so that the controls do not fold away when they have put the reading right.
  const [startsOpen] = useState(
    list.count === 0 || list.doubts.length > 0 || list.sheets.length > 1,
  );
  useLayoutEffect(() => {
    // A preview that comes back while the text is being corrected must not interrupt the typing.
    if (document.activeElement instanceof HTMLTextAreaElement) return;
    heading.current?.focus();
  }, [turn]);
  return (
    <>
      <h2 id="preview-heading" ref={heading} tabIndex={-1} aria-live="polite">
        {say("new-list-counts", { count: list.count, skipped: list.skippedCount })}
      </h2>
      <Doubts
        doubts={list.doubts}
        onAnswer={(choices) => {
          // The button is about to go, and would take the focus with it.
          heading.current?.focus();
          props.onWish(choices);
        }}
      />
      {list.count > 0 && (
        <Rows
          name={say("new-list-taken")}
          columns={[say("preview-word"), say("preview-clue"), say("preview-category")]}
          rows={list.firstEntries.map(({ text, clue, category }) => [text, clue, category])}
          total={list.count}
        />
      )}
      {list.firstSkipped.length > 0 && (
        <Rows
          name={say("new-list-skipped")}
          columns={[say("new-list-skipped"), say("new-list-reason")]}
          rows={list.firstSkipped.map(({ text, reason }) => [
            typeof text === "string" ? excerpt(text) : say(text),
            say(reason),
          ])}
          total={list.skippedCount + list.partCount}
        />
      )}
      <details open={startsOpen}>
        <summary>{say("preview-change")}</summary>
        <div class="stack">
          <ReadingControls {...props} />
        </div>
      </details>
    </>
  );
}
