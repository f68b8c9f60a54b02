import { say } from "@hangman/messages";
import type { Settings } from "@hangman/session";
import type { VNode } from "preact";
import { pictureFor } from "../pictures/names.ts";
import { Scene } from "../pictures/scene.tsx";
import { Checkbox } from "../ui/checkbox.tsx";
import { Select } from "../ui/fields.tsx";
import { MISS_OPTIONS, pictureOptions } from "../ui/options.ts";
import type { SectionProps } from "./section-props.ts";
import { SpellingFields } from "./spelling-fields.tsx";

export function RuleSettings({ settings, change }: SectionProps): VNode {
  const { misses, clues, evil } = settings;
  const picture = pictureFor(settings.picture);
  return (
    <section class="card">
      <h2>{say("settings-rules")}</h2>
      <div class="pair">
        <Select<Settings["misses"]>
          label={say("settings-misses")}
          value={misses}
          options={[["auto", say("settings-misses-auto")], ...MISS_OPTIONS]}
          onChange={(misses) => change({ misses })}
        />
        <Select
          label={say("settings-picture")}
          value={picture}
          options={pictureOptions()}
          onChange={(picture) => change({ picture })}
        />
      </div>
      {picture !== "none" && (
        <Scene
          picture={picture}
          progress={{ misses: picture === "flower" ? 1 : 5, maxMisses: 6, outcome: "unfinished" }}
        />
      )}
      <Checkbox
        label={say("settings-clues")}
        checked={clues}
        onChange={(clues) => change({ clues })}
      />
      <Checkbox
        label={say("settings-evil")}
        hint={say("settings-evil-hint")}
        checked={evil}
        onChange={(evil) => change({ evil })}
      />
      <SpellingFields spelling={settings} onChange={change} />
    </section>
  );
}
