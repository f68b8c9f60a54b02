import { awaitedText, say } from "@hangman/messages";
import { hostLink } from "@hangman/rooms";
import type { Command } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { marked, Named } from "../match/names.tsx";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import { Copy } from "../ui/copy.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { LazySpeaker } from "../voice/lazy-speaker.tsx";
import { Asks } from "./asks.tsx";
import type { RoomProps } from "./room-props.ts";
import { serverSite } from "./seats.ts";

/** The message on the button that moves the room on. */
const STEPS = {
  start: "live-start",
  next: "between-next",
  skip: "live-skip",
  again: "result-again",
} as const;

function RemovePlayer({ room, send }: RoomProps): VNode | null {
  const others = room.progress?.filter(({ name }) => name !== room.name) ?? [];
  if (others.length === 0) return null;
  return (
    <Confirm
      action={say("room-remove-title")}
      question={say("room-remove-title")}
      confirm={say("live-remove-confirm")}
      onConfirm={(form) => send({ type: "remove", name: String(form.get("name")) })}
    >
      <select name="name" class="roll" aria-label={say("live-remove-who")} size={8} required>
        {others.map(({ name }) => (
          <option key={name} value={name} translate={false}>
            {name}
          </option>
        ))}
      </select>
    </Confirm>
  );
}

/** The command that ends a match closes a room whose match is over. */
function End({ room, send }: RoomProps): VNode {
  const isOver = room.state === "finished";
  return (
    <Confirm
      action={say(isOver ? "live-close" : "between-end")}
      question={say(isOver ? "live-close-question" : "between-end-question")}
      confirm={say(isOver ? "live-close-confirm" : "between-end-confirm")}
      onConfirm={() => send({ type: "end" })}
    >
      <p>{say(isOver ? "live-close-warning" : "live-end-warning")}</p>
    </Confirm>
  );
}

/** The link is on the screen only once it has been asked for, and after a warning. */
function Move({ room, token }: RoomProps): VNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const [isShown, setShown] = useState(false);
  const link = hostLink(serverSite(), room.code, token);
  return (
    <>
      <Button look="quiet" onClick={() => dialog.current?.showModal()}>
        {say("room-move")}
      </Button>
      <dialog ref={dialog} aria-label={say("room-move")} onClose={() => setShown(false)}>
        <div class="stack">
          <p>{say("room-move-how")}</p>
          <Copy action={say("send-copy")} text={link} />
          {isShown && <QrCode link={link} />}
          {!isShown && <Button onClick={() => setShown(true)}>{say("live-see-link")}</Button>}
          <Button onClick={() => dialog.current?.close()}>{say("nav-back")}</Button>
        </div>
      </dialog>
    </>
  );
}

/** A double click would skip two turns, or lock the room and open it again. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function HostTools(props: RoomProps & { readonly children?: ComponentChildren }): VNode {
  const { view, room, session, send, choose, children } = props;
  const { hostStep: step } = room;
  const clock = (["pause", "resume"] as const).find((offer) => view.offers.includes(offer));
  const order = (command: Command): void => {
    if (view.waitingFor === null) send(command);
  };
  return (
    <section class="host-tools" aria-label={say("live-tools")} onClickCapture={dropSecondClick}>
      <Asks {...props} />
      {room.state === "playing" && room.mode !== "together" && (
        <p class="awaited">
          <Named>{awaitedText({ awaited: room.awaited.map(marked) })}</Named>
        </p>
      )}
      {room.state === "playing" && view.round?.isSpoken && (
        <LazySpeaker session={session}>
          <p>{say("no-voice")}</p>
        </LazySpeaker>
      )}
      {step && (
        <Button
          look={step === "skip" || room.pause ? undefined : "primary"}
          onClick={() => order({ type: step })}
        >
          {say(room.state === "setting" ? "live-skip-turn" : STEPS[step])}
        </Button>
      )}
      {view.offers.includes("pass") && (
        <Button onClick={() => order({ type: "pass" })}>{say("live-skip-turn")}</Button>
      )}
      {clock && (
        <Button look={room.pause ? "primary" : undefined} onClick={() => order({ type: clock })}>
          {say(clock === "pause" ? "live-pause" : "live-resume")}
        </Button>
      )}
      {(step === "start" || step === "again") && (
        <Button onClick={choose}>{say("room-choose")}</Button>
      )}
      {children}
      <Button onClick={() => order({ type: "lock", isLocked: !room.isLocked })}>
        {say(room.isLocked ? "live-unlock" : "live-lock")}
      </Button>
      <RemovePlayer {...props} />
      <End {...props} />
      <Move {...props} />
    </section>
  );
}
