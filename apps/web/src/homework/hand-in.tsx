import { makeLink } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PropsWith } from "../game/view-props.ts";
import { marked, Named } from "../match/names.tsx";
import { hasSite, siteUrl } from "../navigation.ts";
import { session } from "../platform/session.ts";
import { Button } from "../ui/button.tsx";
import { Copy, ShareLink } from "../ui/copy.tsx";
import { Form, TextField } from "../ui/fields.tsx";
import { problemText, useFocus } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import { ReadOnlyField } from "../ui/read-only-field.tsx";

interface ResultCodeProps {
  readonly name: string;
  readonly code: string;
  /** The player has just asked for it. */
  readonly takesFocus: boolean;
}

function ResultCode({ name, code, takesFocus }: ResultCodeProps): VNode {
  const note = useFocus<HTMLParagraphElement>(code);
  const link = hasSite ? makeLink(siteUrl(), code, "result") : null;
  return (
    <>
      <p class="note" ref={takesFocus ? note : undefined} tabIndex={-1}>
        <Named>{say("hand-in-ready", { name: marked(name) })}</Named>
      </p>
      {link && <ReadOnlyField label={say("hand-in-link")} value={link} />}
      <ReadOnlyField label={say("hand-in-code")} value={code} />
      {link && <ShareLink link={link} />}
      <Copy
        action={say(link ? "hand-in-copy" : "send-copy-code")}
        text={link ?? code}
        done={say("hand-in-copied")}
      />
    </>
  );
}

/** The code holds the name, so it is shown only while that is the name in the field. */
export function HandIn({
  view: { feedback },
  match,
  report,
}: PropsWith<"match" | "report">): VNode {
  const name = match.players[0]?.name ?? "";
  const [step, setStep] = useState<"untouched" | "editing" | "blank" | "sent">("untouched");
  const refusal = feedback?.kind === "refused" && step === "sent" ? problemText(feedback) : null;
  const isReady = name !== "" && !refusal && (step === "untouched" || step === "sent");
  function rename(typed: string): void {
    if (typed.trim() !== "") session.send({ type: "rename", name: typed });
    setStep(typed.trim() === "" ? "blank" : "sent");
  }
  return (
    <Form onSubmit={(text) => rename(text("name"))} onEdit={() => setStep("editing")}>
      <h2>{say("hand-in-heading")}</h2>
      <TextField label={say("hand-in-name")} name="name" defaultValue={name} />
      <Problem>{step === "blank" ? say("hand-in-nameless") : refusal}</Problem>
      {isReady && report.code ? (
        <ResultCode name={name} code={report.code} takesFocus={step === "sent"} />
      ) : (
        <Button look="primary">{say("hand-in-make")}</Button>
      )}
    </Form>
  );
}
