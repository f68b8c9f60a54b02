import { type Notice, notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { eraseClasses } from "../platform/class-store.ts";
import { eraseDrafts } from "../platform/drafts.ts";
import { journal } from "../platform/journals.ts";
import { eraseLists } from "../platform/list-store.ts";
import { eraseOldResults } from "../platform/old-results.ts";
import { eraseOutbox } from "../platform/outbox.ts";
import { changeSettings, resetSettings } from "../platform/settings.ts";
import { eraseSeats } from "../rooms/seats.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { useAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";

interface PrivacyProps {
  readonly saves: boolean;
  /** History now shows other rounds. */
  readonly onChange: () => void;
}

/** No part waits for another, since the page may be closed the moment after. */
async function eraseAllButRounds(saves: boolean): Promise<void> {
  eraseDrafts();
  eraseSeats();
  eraseOutbox();
  resetSettings();
  changeSettings({ saves });
  await Promise.all([eraseLists(), eraseOldResults(), eraseClasses()]);
}

/** Whether rounds are saved, and erasing them. */
export function Privacy({ saves, onChange }: PrivacyProps): VNode {
  const [outcome, setOutcome] = useState<Notice>();
  const { problem, attempt } = useAttempt();

  async function erase(keepsLists: boolean): Promise<void> {
    await Promise.all([journal.erase(), keepsLists || eraseAllButRounds(saves)]);
    onChange();
    setOutcome(notice(keepsLists ? "data-rounds-erased" : "data-all-erased"));
  }

  return (
    <section class="card">
      <h2>{say("data-device")}</h2>
      <p>{say("data-device-about")}</p>
      <Checkbox
        label={say("data-save")}
        hint={say("data-save-hint")}
        checked={saves}
        onChange={(saves) => {
          changeSettings({ saves });
          onChange();
        }}
      />
      <Confirm
        action={say("data-erase")}
        question={say("data-erase-question")}
        confirm={say("data-erase-confirm")}
        look="danger"
        onConfirm={(form) => attempt(() => erase(form.has("keep")))}
      >
        <p>{say("data-erase-warning")}</p>
        <label class="checkbox">
          <input type="checkbox" name="keep" />
          {say("data-erase-keep")}
        </label>
      </Confirm>
      <p class="note" role="status">
        {outcome && say(outcome)}
      </p>
      <Problem>{problem}</Problem>
    </section>
  );
}
