import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Checkbox } from "../ui/checkbox.tsx";
import type { SectionProps } from "./section-props.ts";

export function KeyboardSettings({ settings, change }: SectionProps): VNode {
  return (
    <section class="card">
      <h2>{say("settings-keyboard")}</h2>
      <Checkbox
        label={say("settings-capitals")}
        checked={settings.capitals}
        onChange={(capitals) => change({ capitals })}
      />
      <Checkbox
        label={say("settings-usual-keys")}
        hint={say("settings-usual-keys-hint")}
        checked={settings.usualKeyOrder}
        onChange={(usualKeyOrder) => change({ usualKeyOrder })}
      />
    </section>
  );
}
