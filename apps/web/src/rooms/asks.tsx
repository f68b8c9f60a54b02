import type { Asking } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { marked, Named } from "../match/names.tsx";
import { Button } from "../ui/button.tsx";
import type { RoomProps } from "./room-props.ts";

/** The host's screen is the projector, so a name that is not on it already waits for a press. */
function Ask({ name, about, send }: Asking & Pick<RoomProps, "send">): VNode {
  const [isShown, setShown] = useState(about === "seat");
  if (!isShown) {
    return (
      <p class="ask">
        {say("room-ask-hidden")}
        <Button onClick={() => setShown(true)}>{say("live-see-name")}</Button>
      </p>
    );
  }
  return (
    <p class="ask">
      <Named>{say("room-ask", { name: marked(name), about })}</Named>
      <Button look="primary" onClick={() => send({ type: "admit", name })}>
        {say("room-admit")}
      </Button>
      <Button onClick={() => send({ type: "refuse", name })}>{say("room-refuse")}</Button>
    </p>
  );
}

/** One at a time, the first who asked. */
export function Asks({ room, send }: RoomProps): VNode {
  const first = room.asking?.[0];
  return (
    <div class="asks" aria-live="polite">
      {first && <Ask key={first.name} {...first} send={send} />}
    </div>
  );
}
