import { destinationOf, handInAddress } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { offersRooms } from "../rooms/offer.ts";
import { newToken, serverSite } from "../rooms/seats.ts";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { problemOf, useAttempt, useSingleAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import type { HomeworkProps } from "./homework-fields.tsx";
import { boxesOf, openBox } from "./open-box.ts";

interface BoxProps extends HomeworkProps {
  /** The homework has its box, or cannot have one yet, so its link is as it will be. */
  readonly onSettled: () => void;
}

/** Opens the homework's box, and opens it again if the server has lost it or let it expire. */
export function BoxOpener({ homework: { box }, onChange, onSettled }: BoxProps): VNode | null {
  const { problem, attempt } = useSingleAttempt();
  const [needsKey, setNeedsKey] = useState(false);
  async function open(hostKey?: string): Promise<void> {
    try {
      if (box) await openBox(boxesOf(box), box.secret, hostKey);
      else if (offersRooms())
        onChange({ box: await openBox(`${serverSite()}boxes`, newToken(), hostKey) });
    } catch (error) {
      setNeedsKey(problemOf(error).code === "box-needs-key");
      throw error;
    } finally {
      onSettled();
    }
  }
  useEffect(() => void attempt(open), []);
  if (!problem) return null;
  return (
    <Form onSubmit={(text) => attempt(() => open(text("key")))}>
      <Problem>{problem}</Problem>
      {needsKey && <TextField label={say("live-host-key")} name="key" isSecret />}
      <Button>{say("box-open")}</Button>
    </Form>
  );
}

/** Says what the pupils' Hand in will do, and takes a form or a mail address for it. */
export function HandInField({ homework: { handIn, box }, onChange }: HomeworkProps): VNode {
  const { problem, attempt } = useAttempt();
  const [isOpen] = useState(handIn !== undefined);
  const { way = "none", name = "" } = destinationOf(handIn ?? box?.address) ?? {};
  const take = (typed: string): void =>
    onChange({ handIn: typed.trim() === "" ? undefined : handInAddress(typed) });
  return (
    <section class="card">
      <h2>{say("homework-handing-in")}</h2>
      <p role="status">{say("homework-way", { way, name })}</p>
      <details open={isOpen}>
        <summary>{say("homework-own-way")}</summary>
        <div
          class="stack"
          onChange={({ target }) => attempt(() => take((target as HTMLInputElement).value))}
        >
          <TextField
            label={say("homework-address")}
            hint={say("homework-address-hint")}
            name="hand-in"
            defaultValue={handIn}
          />
          <Problem>{problem}</Problem>
        </div>
      </details>
    </section>
  );
}
