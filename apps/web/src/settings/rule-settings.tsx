import { say } from "@hangman/messages";
import type { SettingsForm } from "@hangman/session";
import type { VNode } from "preact";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";
import { RuleFields } from "./rule-fields.tsx";
import type { SectionProps } from "./section-props.ts";

export function RuleSettings({
  settings,
  change,
  form,
}: SectionProps & { readonly form: SettingsForm }): VNode {
  const picture = pictureFor(settings.picture);
  return (
    <section class="card">
      <h2>{say("settings-rules")}</h2>
      <RuleFields
        place="settings"
        rules={form.common}
        values={{ ...settings, picture }}
        onChange={change}
      >
        {picture !== "none" && (
          <Scene
            picture={picture}
            progress={{ misses: picture === "flower" ? 1 : 5, maxMisses: 6, outcome: "unfinished" }}
          />
        )}
      </RuleFields>
    </section>
  );
}
