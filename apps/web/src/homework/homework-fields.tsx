import type { Homework } from "@hangman/classroom";
import { pickRules, type Rules, rulesInForce } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import type { SavedList } from "../platform/list-store.ts";
import { CueNote } from "../settings/cue-note.tsx";
import { RuleFields } from "../settings/rule-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Link } from "../ui/link.tsx";

/** What each part of the homework's form is given. */
export interface HomeworkProps {
  readonly homework: Homework;
  readonly onChange: (changes: Partial<Homework>) => void;
}

/** A homework on a list as that is now. */
export function withWordsOf(list: SavedList, homework: Pick<Homework, "id" | "rules">): Homework {
  const { id, title, lang, entries } = list;
  const rules = rulesInForce(homework.rules, "challenge");
  return { ...homework, list: id, title, lang, entries, rules };
}

export function HomeworkRules({ homework: { rules, entries }, onChange }: HomeworkProps): VNode {
  const change = (changes: Rules): void =>
    onChange({ rules: pickRules({ ...rules, ...changes }, "challenge") });
  return (
    <>
      <RuleFields place="challenge" values={rules} onChange={change} />
      <CueNote rules={rules} entries={entries} />
    </>
  );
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

const wordsOf = ({ title, lang, entries }: Homework): string =>
  JSON.stringify([title, lang, entries]);

/** A homework keeps its own words, since its list may be filled with next week's. */
export function MendWords({
  homework,
  list,
  onChange,
}: HomeworkProps & { list: SavedList }): VNode {
  const mended = withWordsOf(list, homework);
  if (wordsOf(mended) === wordsOf(homework)) {
    return (
      <Link to={`edit-list=${list.id}`} class="button">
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
