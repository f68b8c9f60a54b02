import { CLASS_RULES, type Notice, ROOM_MODES, type RoomMode, type Rules } from "@hangman/engine";
import { say } from "@hangman/messages";
import { type Order, orderFor } from "@hangman/rooms";
import { rulesOfPlan, settingsOfPlan } from "@hangman/session";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { PlanFields } from "../plan/plan-fields.tsx";
import { usePlan } from "../plan/use-plan.ts";
import { useDraft } from "../platform/drafts.ts";
import { ports } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Form, type Option, Select } from "../ui/fields.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { Pending, Problem } from "../ui/page.tsx";

interface GameFormProps {
  /** The button's name. */
  readonly action: string;
  /** Throws an InputError that says why not. `text` reads a field of the children's. */
  readonly onOrder: (order: Order, text: (name: string) => string) => Promise<void>;
  readonly children?: ComponentChildren;
}

/** The mode, words and rules of a room's first match, or of its next. */
export function GameForm({ action, onOrder, children }: GameFormProps): VNode {
  const [mode, setMode] = useDraft<RoomMode>("host mode", "race");
  // A draft of version 1 has these two in the place of a plan.
  const [list] = useDraft<string | undefined>("host list", undefined);
  const [drafted] = useDraft<Rules>("host options", {});
  const planning = usePlan("room", list, { ...CLASS_RULES, ...drafted });
  const { plan } = planning;
  const [remark, setRemark] = useState<string>();
  const { problem, attempt } = useSingleAttempt();
  const isDuel = mode === "duel";

  /** A remark on the list stops the first press, as it would be gone with this page. */
  async function submit(text: (name: string) => string): Promise<void> {
    const [chosen, rules] = [settingsOfPlan(plan), rulesOfPlan(plan, "room")];
    const remarks: Notice[] = [];
    const order = await orderFor(ports, chosen, mode, rules, (it) => remarks.push(it));
    const said = remarks[0] && say(remarks[0]);
    setRemark(said);
    if (!said || said === remark) await onOrder(order, text);
  }

  if (planning.isLoading) return <Pending />;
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
      <PlanFields
        place="room"
        {...planning}
        {...(isDuel && {
          choosesWords: false,
          entries: undefined,
          usualCount: say("live-one-each"),
        })}
      />
      {children}
      <Problem>{problem ?? remark}</Problem>
      <Button look="primary">{action}</Button>
      <small>
        {say("room-plain-rules")} <Link to="lists">{say("settings-add-list")}</Link>
      </small>
    </Form>
  );
}
