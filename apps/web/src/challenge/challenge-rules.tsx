import type { Challenge } from "@hangman/challenge";
import { say } from "@hangman/messages";
import { DEFAULT_MISSES } from "@hangman/session";
import type { VNode } from "preact";
import { TimeLimit } from "../match/match-fields.tsx";
import { Checkbox } from "../ui/checkbox.tsx";
import { Select } from "../ui/fields.tsx";
import { MISS_OPTIONS, pictureOptions } from "../ui/options.ts";

export type ChallengeRules = Pick<
  Challenge,
  "maxMisses" | "art" | "clues" | "noAdvice" | "seconds" | "strictAccents" | "givesArticles"
>;

export const DEFAULT_RULES: ChallengeRules = { maxMisses: null, art: null };

interface RuleFieldsProps {
  readonly rules: ChallengeRules;
  readonly onChange: (rules: ChallengeRules) => void;
}

export function RuleFields({ rules, onChange }: RuleFieldsProps): VNode {
  const change = (changes: Partial<ChallengeRules>): void => onChange({ ...rules, ...changes });
  return (
    <>
      <div class="pair">
        <Select
          label={say("settings-misses")}
          value={rules.maxMisses ?? DEFAULT_MISSES}
          options={MISS_OPTIONS}
          onChange={(maxMisses) => change({ maxMisses })}
        />
        <TimeLimit initial={rules.seconds} onChange={(seconds) => change({ seconds })} />
      </div>
      <Select<ChallengeRules["art"]>
        label={say("settings-picture")}
        value={rules.art}
        options={[[null, say("send-own-picture")], ...pictureOptions()]}
        onChange={(art) => change({ art })}
      />
      <Checkbox
        label={say("settings-clues")}
        checked={rules.clues}
        onChange={(clues) => change({ clues })}
      />
      <Checkbox
        label={say("send-no-advice")}
        checked={rules.noAdvice}
        onChange={(noAdvice) => change({ noAdvice })}
      />
    </>
  );
}
