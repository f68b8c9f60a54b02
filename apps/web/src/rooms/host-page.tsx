import { pickRules, ROOM_MODES, type RoomMode } from "@hangman/engine";
import { say } from "@hangman/messages";
import { orderFor } from "@hangman/rooms";
import { type MatchOptions, NO_FILTERS } from "@hangman/session";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { usualCount, WordSource } from "../match/word-source.tsx";
import { useDraft } from "../platform/drafts.ts";
import { ports } from "../platform/session.ts";
import { currentSettings } from "../platform/settings.ts";
import { RuleFields } from "../settings/rule-fields.tsx";
import { Button } from "../ui/button.tsx";
import { Checkbox } from "../ui/checkbox.tsx";
import { Form, type Option, Select, TextField } from "../ui/fields.tsx";
import { problemOf, useSingleAttempt } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { type PageProps, Problem } from "../ui/page.tsx";
import { Door, type EntryProps } from "./door.tsx";
import { Returns } from "./returns.tsx";
import { newToken } from "./seats.ts";

function HostForm({ sitDown }: EntryProps): VNode {
  const settings = currentSettings();
  const [mode, setMode] = useDraft<RoomMode>("host mode", "race");
  const [list, setList] = useDraft<string | undefined>("host list", undefined);
  const [options, setOptions] = useDraft<MatchOptions>("host options", pickRules(settings, "room"));
  const [plays, setPlays] = useDraft("host plays", false);
  const [needsKey, setNeedsKey] = useState(false);
  const { problem, attempt } = useSingleAttempt();
  const isDuel = mode === "duel";
  const place = isDuel ? "duel" : "room";

  async function open(name: string, hostKey: string): Promise<void> {
    const chosen = { ...settings, ...(list && { ...NO_FILTERS, list }), evil: false };
    const order = await orderFor(ports, chosen, mode, pickRules(options, place));
    try {
      await sitDown({ token: newToken(), order, name: plays ? name : undefined, hostKey });
    } catch (error) {
      if (problemOf(error).code === "room-needs-key") setNeedsKey(true);
      throw error;
    }
  }

  return (
    <>
      <Returns />
      <Form onSubmit={(text) => attempt(() => open(text("name"), text("key")))}>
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
          place={place}
          values={options}
          open={isDuel ? say("live-one-each") : usualCount(list ?? settings.list, options)}
          onChange={(changes) => setOptions({ ...options, ...changes })}
        />
        <Checkbox label={say("live-host-plays")} checked={plays} onChange={setPlays} />
        {plays && <TextField label={say("live-name")} name="name" />}
        <Problem>{problem}</Problem>
        {needsKey && <TextField label={say("live-host-key")} name="key" isSecret />}
        <Button look="primary">{say("live-open")}</Button>
        <small>
          {say("live-by-settings")} <Link to="settings">{say("page-settings")}</Link>
          {" · "}
          <Link to="lists">{say("settings-add-list")}</Link>
        </small>
      </Form>
    </>
  );
}

export function HostPage({ argument }: PageProps): VNode {
  return <Door page="host" title={say("live-host")} argument={argument} Entry={HostForm} />;
}
