import { say } from "@hangman/messages";
import type { Settings } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { replace } from "../navigation.ts";
import { changeSettings, currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { Page } from "../ui/page.tsx";
import { KeyboardSettings } from "./keyboard-settings.tsx";
import { RuleSettings } from "./rule-settings.tsx";
import { WordSettings } from "./word-settings.tsx";

export function SettingsPage(): VNode {
  const [settings, setSettings] = useState(currentSettings);
  const change = (changes: Partial<Settings>): void => setSettings(changeSettings(changes));
  return (
    <Page title={say("page-settings")}>
      <LanguagePicker onChange={() => setSettings({ ...currentSettings() })} />
      <WordSettings settings={settings} change={change} />
      <RuleSettings settings={settings} change={change} />
      <KeyboardSettings settings={settings} change={change} />
      <Button look="primary" onClick={() => replace("round")}>
        {say("start-game")}
      </Button>
    </Page>
  );
}
