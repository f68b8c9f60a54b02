import { say } from "@hangman/messages";
import { type Settings, settingsForm } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useList } from "../lists/use-list.ts";
import { replace } from "../navigation.ts";
import { changeSettings, currentSettings } from "../platform/settings.ts";
import { Button } from "../ui/button.tsx";
import { LanguagePicker } from "../ui/language-picker.tsx";
import { Page } from "../ui/page.tsx";
import { MoreSettings } from "./more-settings.tsx";
import { RuleSettings } from "./rule-settings.tsx";
import { WordSettings } from "./word-settings.tsx";

export function SettingsPage(): VNode {
  const [opened] = useState(currentSettings);
  const [settings, setSettings] = useState(opened);
  const list = useList(settings.list).value;
  const form = settingsForm(opened, settings, list);
  const change = (changes: Partial<Settings>): void => setSettings(changeSettings(changes));
  return (
    <Page title={say("page-settings")}>
      <LanguagePicker onChange={() => setSettings({ ...currentSettings() })} />
      <WordSettings settings={settings} change={change} />
      <RuleSettings settings={settings} change={change} form={form} />
      <MoreSettings
        settings={settings}
        change={change}
        opened={opened}
        form={form}
        lang={list?.lang ?? settings.lang}
      />
      <Button look="primary" onClick={() => replace("round")}>
        {say("start-game")}
      </Button>
    </Page>
  );
}
