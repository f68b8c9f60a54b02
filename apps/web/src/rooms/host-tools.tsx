import { say } from "@hangman/messages";
import type { Command } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { Button } from "../ui/button.tsx";
import { Confirm } from "../ui/confirm.tsx";
import type { RoomProps } from "./room-props.ts";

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

/** A double click would skip two turns, or lock the room and open it again. */
function dropSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.stopPropagation();
}

export function HostTools(props: RoomProps & { readonly children?: ComponentChildren }): VNode {
  const { view, room, send, children } = props;
  const { hostStep: step } = room;
  const order = (command: Command): void => {
    if (view.waitingFor === null) send(command);
  };
  return (
    <section class="host-tools" aria-label={say("live-tools")} onClickCapture={dropSecondClick}>
      {step && (
        <Button
          look={step === "skip" ? undefined : "primary"}
          onClick={() => order({ type: step })}
        >
          {say(room.state === "setting" ? "live-skip-turn" : STEPS[step])}
        </Button>
      )}
      {children}
      <Button onClick={() => order({ type: "lock", isLocked: !room.isLocked })}>
        {say(room.isLocked ? "live-unlock" : "live-lock")}
      </Button>
      <RemovePlayer {...props} />
      <End {...props} />
    </section>
  );
}
