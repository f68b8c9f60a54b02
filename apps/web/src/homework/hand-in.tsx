import { destinationOf } from "@hangman/challenge";
import { InputError } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "../game/view-props.ts";
import { marked, Named } from "../match/names.tsx";
import { Button } from "../ui/button.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import { ByLink, BySharing, IntoBox } from "./ways.tsx";
import { SomeoneElse, sendChecked } from "./who-plays.tsx";

/** One button, which takes the best way that the teacher has. */
export function HandIn({ view }: ViewProps<"report">): VNode {
  const { id, match, report } = view;
  const name = match.players[0]?.name ?? "";
  const [step, setStep] = useState<"untouched" | "renaming" | "renamed">("untouched");
  const { problem, attempt } = useSingleAttempt();
  async function rename(typed: string): Promise<void> {
    if (typed.trim() === "") throw new InputError("hand-in-nameless");
    if (typed !== name) await sendChecked({ type: "rename", name: typed });
    setStep("renamed");
  }
  if (name === "" || step === "renaming") {
    return (
      <Form onSubmit={(text) => attempt(() => rename(text("name")))}>
        <h2>{say("hand-in-heading")}</h2>
        <TextField label={say("hand-in-name")} name="name" defaultValue={name} />
        <Problem>{problem}</Problem>
        <Button look="primary">{say("hand-in-offer")}</Button>
      </Form>
    );
  }
  const [code, to] = [report?.code, destinationOf(match.handIn)];
  const way = { id: id ?? "", code: code ?? "", isPressed: step === "renamed" };
  return (
    <section class="card">
      <h2>
        <Named>{say("hand-in-whose", { name: marked(name) })}</Named>
      </h2>
      {code && !to && <BySharing {...way} />}
      {code &&
        to &&
        (to.way === "box" ? <IntoBox to={to} {...way} /> : <ByLink to={to} {...way} />)}
      <div class="row">
        <SomeoneElse view={view} match={match} />
        <Button look="quiet" onClick={() => setStep("renaming")}>
          {say("hand-in-rename")}
        </Button>
      </div>
    </section>
  );
}
