import {
  type Entry,
  type Place,
  PRESET_NAMES,
  presetChanges,
  presetOf,
  rulesInForce,
} from "@hangman/engine";
import { PRESET_MESSAGES, say } from "@hangman/messages";
import { type Plan, planned, settingsOfPlan } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { useId } from "preact/hooks";
import { CueNote } from "../settings/cue-note.tsx";
import { FoldedRules } from "../settings/rule-fields.tsx";
import { WordFields } from "../settings/word-fields.tsx";
import "./plan.css";

interface PlanProps {
  readonly plan: Plan;
  readonly onChange: (changes: Partial<Plan>) => void;
}

function Presets({ plan, onChange }: PlanProps): VNode {
  const id = useId();
  return (
    <fieldset class="presets">
      <legend>{say("preset-label")}</legend>
      {PRESET_NAMES.map((preset) => {
        const [name, about] = PRESET_MESSAGES[preset];
        return (
          <div key={preset}>
            <input
              type="radio"
              id={`${id}-${preset}`}
              name={id}
              aria-describedby={`${id}-${preset}-about`}
              checked={presetOf(plan) === preset}
              onChange={() => onChange(presetChanges(plan, preset))}
            />
            <label for={`${id}-${preset}`}>{say(name)}</label>
            <small id={`${id}-${preset}-about`}>{say(about)}</small>
          </div>
        );
      })}
    </fieldset>
  );
}

interface PlanFieldsProps extends PlanProps {
  readonly place: Place;
  /** A duel has no words to choose, nor has a homework that has been played. */
  readonly choosesWords?: boolean;
  /** The words, where they are known already. */
  readonly entries?: readonly Entry[];
  /** How many words there are, if no number is given. */
  readonly usualCount?: string;
  /** They stand below the choice of words. */
  readonly children?: ComponentChildren;
}

/** What the forms of a homework, a match and a room share: the words, a preset, and its rules. */
export function PlanFields(props: PlanFieldsProps): VNode {
  const { plan, onChange, place, choosesWords = true, entries, usualCount, children } = props;
  return (
    <>
      {choosesWords && (
        <WordFields
          label={say("settings-words")}
          settings={settingsOfPlan(plan)}
          onChange={(words, list) => onChange({ ...words, ...rulesInForce(list ?? {}, "list") })}
        />
      )}
      {children}
      <Presets plan={plan} onChange={onChange} />
      <CueNote rules={plan} entries={entries} isRoom={place === "room"} />
      <FoldedRules
        place={place}
        rules={planned(place)}
        values={plan}
        open={usualCount}
        onChange={onChange}
      />
    </>
  );
}
