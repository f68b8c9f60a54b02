import { type Notice, pickRules, ROOM_MODES, type RoomMode } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Order, orderFor } from "@hangman/rooms";
import { type MatchOptions, NO_FILTERS } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { usualCount, WordSource } from "../match/word-source.tsx";
import { useDraft } from "../platform/drafts.ts";
import { ports } from "../platform/session.ts";
import { currentSettings } from "../platform/settings.ts";
import { CueNote } from "../settings/cue-note.tsx";
import { RuleFields } from "../settings/rule-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Form, type Option, Select } from "../ui/fields.tsx";
import { useLoaded, useSingleAttempt } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Problem } from "../ui/page.tsx";

interface GameFormProps {
  /** The button's name. */
  readonly action: string;
  /** Throws an InputError that says why not. `text` reads a field of the children's. */
  readonly onOrder: (order: Order, text: (name: string) => string) => Promise<void>;
  readonly children?: ComponentChildren;
}

/** The mode, words and rules of a room's first match, or of its next. */
export function GameForm({ action, onOrder, children }: GameFormProps): VNode {
  const settings = currentSettings();
  const [mode, setMode] = useDraft<RoomMode>("host mode", "race");
  const [list, setList] = useDraft<string | undefined>("host list", undefined);
  const [options, setOptions] = useDraft<MatchOptions>("host options", pickRules(settings, "room"));
  const [remark, setRemark] = useState<string>();
  const { problem, attempt } = useSingleAttempt();
  const isDuel = mode === "duel";
  const source = isDuel ? undefined : (list ?? settings.list);
  const { value: own } = useLoaded(
    async () => (source ? ports.openList(source) : undefined),
    [source],
  );

  /** A remark on the list stops the first press, as it would be gone with this page. */
  async function submit(text: (name: string) => string): Promise<void> {
    const chosen = { ...settings, ...(list && { ...NO_FILTERS, list }), evil: false };
    const rules = pickRules(options, "room");
    const remarks: Notice[] = [];
    const order = await orderFor(ports, chosen, mode, rules, (it) => remarks.push(it));
    const said = remarks[0] && say(remarks[0]);
    setRemark(said);
    if (!said || said === remark) await onOrder(order, text);
  }

  return (
    <Form onSubmit={(text) => attempt(() => submit(text))}>
      <Select
        label={say("live-mode")}
        value={mode}
        options={ROOM_MODES.map(
          (mode): Option<RoomMode> => [mode, say("live-mode-name", { mode })],
        )}
        onChange={setMode}
      />
      <small aria-live="polite">{say("room-mode", { mode })}</small>
      {!isDuel && <WordSource settings={settings} list={list} onChange={setList} />}
      <RuleFields
        place="room"
        values={options}
        open={isDuel ? say("live-one-each") : usualCount(list ?? settings.list, options)}
        onChange={(changes) => setOptions({ ...options, ...changes })}
      />
      <CueNote rules={{ ...settings, ...own, ...options }} entries={own?.entries} isRoom />
      {children}
      <Problem>{problem ?? remark}</Problem>
      <Button look="primary">{action}</Button>
      <small>
        {say("live-by-settings")} <Link to="settings">{say("page-settings")}</Link>
        {" · "}
        <Link to="lists">{say("settings-add-list")}</Link>
      </small>
    </Form>
  );
}
