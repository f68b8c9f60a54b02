import type { Challenge } from "@hangman/challenge";
import { say } from "@hangman/messages";
import { DEFAULT_MISSES } from "@hangman/session";
import type { VNode } from "preact";
import { Select } from "./fields.tsx";
import { MISS_OPTIONS, pictureOptions } from "./options.ts";

export type ChallengeRules = Pick<Challenge, "maxMisses" | "art">;

export const DEFAULT_RULES: ChallengeRules = { maxMisses: null, art: null };

interface RuleFieldsProps {
  readonly rules: ChallengeRules;
  readonly onChange: (rules: ChallengeRules) => void;
}

export function RuleFields({ rules, onChange }: RuleFieldsProps): VNode {
  return (
    <div class="pair">
      <Select
        label={say("settings-misses")}
        value={rules.maxMisses ?? DEFAULT_MISSES}
        options={MISS_OPTIONS}
        onChange={(maxMisses) => onChange({ ...rules, maxMisses })}
      />
      <Select<ChallengeRules["art"]>
        label={say("settings-picture")}
        value={rules.art}
        options={[[null, say("send-own-picture")], ...pictureOptions()]}
        onChange={(art) => onChange({ ...rules, art })}
      />
    </div>
  );
}
