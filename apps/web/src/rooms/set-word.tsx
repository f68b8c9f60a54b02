import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { SecretForm } from "../match/secret-form.tsx";
import { MENU } from "../navigation.ts";
import { Page } from "../ui/page.tsx";
import { HostTools } from "./host-tools.tsx";
import { JoinLine } from "./lobby.tsx";
import type { RoomProps } from "./room-props.ts";
import { captionFor } from "./texts.ts";

export function SetWord(props: RoomProps): VNode {
  const { view, room, send } = props;
  return (
    <Page title={captionFor(room)} back={MENU}>
      <SecretForm view={view} send={send} action={say("live-set-confirm")}>
        <h2>{say("room-set-word")}</h2>
      </SecretForm>
      {room.isHost && <JoinLine {...props} />}
      {room.isHost && <HostTools {...props} />}
    </Page>
  );
}
