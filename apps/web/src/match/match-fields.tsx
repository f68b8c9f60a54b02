import { type Limits, MATCH_LIMITS } from "@hangman/engine";
import { say } from "@hangman/messages";
import { BANK_MATCH_WORDS, type MatchOptions } from "@hangman/session";
import type { VNode } from "preact";
import { Checkbox } from "../ui/checkbox.tsx";

interface NumberFieldProps {
  readonly label: string;
  readonly limits: Limits;
  readonly initial?: number;
  /** What an empty field means. */
  readonly placeholder: string;
  readonly onChange: (value?: number) => void;
}

function NumberField({ label, limits, initial, placeholder, onChange }: NumberFieldProps): VNode {
  return (
    <label class="field">
      {label}
      <input
        type="number"
        inputMode="numeric"
        defaultValue={initial}
        {...limits}
        placeholder={placeholder}
        onInput={({ currentTarget: { value } }) =>
          onChange(value === "" ? undefined : Number(value))
        }
      />
    </label>
  );
}

export function TimeLimit(props: Pick<NumberFieldProps, "initial" | "onChange">): VNode {
  return (
    <NumberField
      label={say("setup-seconds")}
      limits={MATCH_LIMITS.seconds}
      placeholder={say("setup-no-limit")}
      {...props}
    />
  );
}

interface MatchFieldsProps {
  /** A match deals from a bank or a list. In a duel the players set the words. */
  readonly game: "bank" | "list" | "duel" | "room duel";
  readonly options: MatchOptions;
  readonly onChange: (options: MatchOptions) => void;
}

function usualCount({ game, options }: MatchFieldsProps): string {
  if (game === "duel") return say("setup-until-ended");
  if (game === "room duel") return say("live-one-each");
  return game === "list" || options.survival ? say("setup-all-words") : String(BANK_MATCH_WORDS);
}

/** The rules of a match or a duel, on one device or in a room. */
export function MatchFields(props: MatchFieldsProps): VNode {
  const { game, options, onChange } = props;
  const change = (changes: MatchOptions): void => onChange({ ...options, ...changes });
  return (
    <>
      <div class="pair">
        <NumberField
          label={say("setup-rounds")}
          limits={MATCH_LIMITS.words}
          initial={options.rounds}
          placeholder={usualCount(props)}
          onChange={(rounds) => change({ rounds })}
        />
        <TimeLimit initial={options.seconds} onChange={(seconds) => change({ seconds })} />
      </div>
      <Checkbox
        label={say("settings-clues")}
        checked={options.clues}
        onChange={(clues) => change({ clues })}
      />
      {(game === "bank" || game === "list") && (
        <Checkbox
          label={say("survival")}
          hint={say("rule-survival")}
          checked={options.survival}
          onChange={(survival) => change({ survival })}
        />
      )}
    </>
  );
}
