import { excerpt, InputError, pickRules } from "@hangman/engine";
import { newLogId, titleOf } from "@hangman/journal";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { allLists, type ListInfo } from "../platform/list-store.ts";
import { FoldedRules } from "../settings/rule-fields.tsx";
import { Select, VERBATIM } from "../ui/fields.tsx";
import { alphabetOptions } from "../ui/options.ts";

export type Details = Omit<ListInfo, "id" | "count">;

export const newListId = (): string => newLogId("round", new Date(), Math.random);

/** Throws an InputError unless the name is free. Another tab may have just taken it. */
export async function checkedInfo(
  id: string,
  { title: typed, lang, ...rules }: Details,
  count: number,
): Promise<ListInfo> {
  const title = titleOf(typed);
  if (title === "") throw new InputError("list-nameless");
  if ((await allLists()).some((other) => other.title === title && other.id !== id)) {
    throw new InputError("list-name-taken", { title: excerpt(title) });
  }
  return { id, title, lang, count, ...pickRules(rules, "list") };
}

interface DetailFieldsProps {
  readonly details: Details;
  readonly onChange: (changes: Partial<Details>) => void;
}

export function DetailFields({ details, onChange }: DetailFieldsProps): VNode {
  return (
    <>
      <div class="pair">
        <label class="field">
          {say("new-list-name")}
          <input
            type="text"
            value={details.title}
            onInput={({ currentTarget }) => onChange({ title: currentTarget.value })}
            {...VERBATIM}
          />
        </label>
        <Select
          label={say("field-language")}
          value={details.lang}
          options={alphabetOptions(details.lang)}
          onChange={(lang) => onChange({ lang })}
        />
      </div>
      <FoldedRules place="list" values={details} onChange={onChange} />
    </>
  );
}
