import type { Homework } from "@hangman/classroom";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { useLoaded } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { homeworkBy } from "./homework-words.ts";

/** What each part of the homework's form is given. */
export interface HomeworkProps {
  readonly homework: Homework;
  readonly onChange: (changes: Partial<Homework>) => void;
}

export function DueDate({ homework: { due }, onChange }: HomeworkProps): VNode {
  return (
    <label class="field">
      {say("homework-due")}
      <input
        type="date"
        max="9999-12-31"
        defaultValue={due}
        onChange={({ currentTarget: { value } }) => onChange({ due: value || undefined })}
      />
    </label>
  );
}

const wordsOf = ({ title, lang, entries }: Pick<Homework, "title" | "lang" | "entries">): string =>
  JSON.stringify([title, lang, entries.map(({ text, clue, category }) => [text, clue, category])]);

/** A homework keeps its own words, since its list may be filled with next week's. */
export function MendWords({ homework, onChange }: HomeworkProps): VNode | null {
  const { list, category, level } = homework;
  const { value: now } = useLoaded(
    async () => (list ? homeworkBy({ lang: homework.lang, list, category, level }) : undefined),
    [list, category, level],
  );
  if (!list || now?.list !== list || now.category !== category || now.level !== level) return null;
  const mended = { title: now.title, lang: now.lang, entries: now.entries };
  if (wordsOf(mended) === wordsOf(homework)) {
    return (
      <Link to={`edit-list=${list}`} class="button">
        {say("homework-mend")}
      </Link>
    );
  }
  return (
    <div class="doubt stack">
      <p>{say("homework-list-changed")}</p>
      <Button onClick={() => onChange(mended)}>{say("homework-take-list")}</Button>
    </div>
  );
}
