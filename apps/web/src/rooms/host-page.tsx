import { say } from "@hangman/messages";
import type { Order } from "@hangman/rooms";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { useDraft } from "../platform/drafts.ts";
import { Checkbox } from "../ui/checkbox.tsx";
import { TextField } from "../ui/fields.tsx";
import { problemOf } from "../ui/hooks.ts";
import type { PageProps } from "../ui/page.tsx";
import { Door, type EntryProps } from "./door.tsx";
import { GameForm } from "./game-form.tsx";
import { Returns } from "./returns.tsx";
import { newToken } from "./seats.ts";

function HostForm({ sitDown }: EntryProps): VNode {
  const [plays, setPlays] = useDraft("host plays", false);
  const [needsKey, setNeedsKey] = useState(false);

  async function open(order: Order, text: (name: string) => string): Promise<void> {
    const name = plays ? text("name") : undefined;
    try {
      await sitDown({ token: newToken(), order, name, hostKey: text("key") });
    } catch (error) {
      if (problemOf(error).code === "room-needs-key") setNeedsKey(true);
      throw error;
    }
  }

  return (
    <>
      <Returns />
      <GameForm action={say("live-open")} onOrder={open}>
        <Checkbox label={say("live-host-plays")} checked={plays} onChange={setPlays} />
        {plays && <TextField label={say("live-name")} name="name" />}
        {needsKey && <TextField label={say("live-host-key")} name="key" isSecret />}
      </GameForm>
    </>
  );
}

export function HostPage({ argument }: PageProps): VNode {
  return <Door page="host" title={say("live-host")} argument={argument} Entry={HostForm} />;
}
