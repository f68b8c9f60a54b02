import { say, UI_LANGUAGES, uiLanguage } from "@hangman/messages";
import { BANKS } from "@hangman/words";
import type { VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { speak } from "../platform/language.ts";
import { changeSettings, chooseBank, currentSettings } from "../platform/settings.ts";
import { Button } from "./button.tsx";
import { Select } from "./fields.tsx";
import { Icon } from "./icon.tsx";
import { Problem } from "./page.tsx";

/** A globe, and each language by its own name. A choice shows at once, so the rest can be read. */
export function LanguagePicker({ onChange }: { readonly onChange: () => void }): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [hasFailed, setFailed] = useState(false);
  const { lang, list } = currentSettings();
  const name = UI_LANGUAGES[uiLanguage()] ?? "";

  async function chooseScreens(ui: string): Promise<void> {
    const before = currentSettings().ui;
    changeSettings({ ui });
    setFailed(false);
    await speak().catch(() => {
      changeSettings({ ui: before });
      setFailed(true);
    });
    onChange();
  }

  function chooseWords(bank: string | undefined): void {
    if (bank) chooseBank(bank);
    onChange();
  }

  return (
    <div class="languages">
      <button
        type="button"
        class="button quiet"
        aria-label={say("languages-open", { name })}
        aria-haspopup="dialog"
        onClick={() => dialog.current?.showModal()}
      >
        <Icon name="globe" />
        <span translate={false}>{name}</span>
      </button>
      <dialog ref={dialog} aria-label={say("languages-open", { name })}>
        <div class="stack">
          <Select
            label={say("language-of-screens")}
            value={uiLanguage()}
            options={Object.entries(UI_LANGUAGES)}
            onChange={chooseScreens}
          />
          <Select
            label={say("language-of-words")}
            value={list === undefined ? lang : undefined}
            options={Object.entries(BANKS)}
            absentName={list && say("settings-missing-list")}
            onChange={chooseWords}
          />
          <Problem>{hasFailed ? say("worker-unreachable") : null}</Problem>
          <Button look="primary" onClick={() => dialog.current?.close()}>
            {say("languages-done")}
          </Button>
        </div>
      </dialog>
    </div>
  );
}
