import { alphabetFor, upperCase } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { Settings, SettingsForm } from "@hangman/session";
import type { VNode } from "preact";
import { usualRows } from "../game/key-rows.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { RuleFields } from "./rule-fields.tsx";
import type { SectionProps } from "./section-props.ts";

interface MoreSettingsProps extends SectionProps {
  /** As they were when the page was opened. */
  readonly opened: Settings;
  readonly form: SettingsForm;
  /** The language of the words. */
  readonly lang: string;
}

/** What few need. It starts unfolded if any of it is on. */
export function MoreSettings({ settings, change, opened, form, lang }: MoreSettingsProps): VNode {
  const { letters } = alphabetFor(lang);
  const keys = [...letters].map((letter) => ({ letter, state: "untried" as const }));
  return (
    <section class="card">
      <details open={form.isUnfolded || opened.capitals || opened.usualKeyOrder}>
        <summary>{say("settings-more")}</summary>
        <div class="stack">
          <RuleFields place="settings" rules={form.folded} values={settings} onChange={change} />
          {(opened.capitals || upperCase(letters, lang) !== letters) && (
            <Checkbox
              label={say("settings-capitals")}
              checked={settings.capitals}
              onChange={(capitals) => change({ capitals })}
            />
          )}
          {(opened.usualKeyOrder || usualRows(keys, lang)) && (
            <Checkbox
              label={say("settings-usual-keys")}
              hint={say("settings-usual-keys-hint")}
              checked={settings.usualKeyOrder}
              onChange={(usualKeyOrder) => change({ usualKeyOrder })}
            />
          )}
        </div>
      </details>
    </section>
  );
}
