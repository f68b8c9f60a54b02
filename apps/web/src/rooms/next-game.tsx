import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { Order, RoomSession } from "@hangman/rooms";
import { perform } from "@hangman/session";
import type { VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { Page } from "../ui/page.tsx";
import { GameForm } from "./game-form.tsx";

interface NextGameProps {
  readonly session: RoomSession;
  readonly code: string;
  readonly onDone: () => void;
}

/** Everybody keeps their seat meanwhile. */
export function NextGame({ session, code, onDone }: NextGameProps): VNode {
  async function renew(order: Order): Promise<void> {
    session.renew(order);
    const { feedback } = await perform(session);
    if (feedback) throw new InputError(feedback);
    onDone();
  }
  return (
    <Page title={say("room-title", { code })}>
      <GameForm action={say("live-renew")} onOrder={renew} />
      <Button onClick={onDone}>{say("dialog-cancel")}</Button>
    </Page>
  );
}
