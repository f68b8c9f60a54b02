import { say } from "@hangman/messages";
import type { Settings } from "@hangman/session";
import type { VNode } from "preact";
import { Checkbox } from "../ui/checkbox.tsx";

type Spelling = Pick<Settings, "strictAccents" | "givesArticles">;

interface SpellingFieldsProps {
  readonly spelling: Spelling;
  readonly onChange: (changes: Spelling) => void;
}

export function SpellingFields({ spelling, onChange }: SpellingFieldsProps): VNode {
  return (
    <>
      <Checkbox
        label={say("strict-accents")}
        hint={say("list-strict-hint")}
        checked={spelling.strictAccents}
        onChange={(strictAccents) => onChange({ strictAccents })}
      />
      <Checkbox
        label={say("give-articles")}
        hint={say("list-articles-hint")}
        checked={spelling.givesArticles}
        onChange={(givesArticles) => onChange({ givesArticles })}
      />
    </>
  );
}
