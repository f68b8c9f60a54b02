import { paragraph } from "@hangman/messages";
import type { VNode } from "preact";
import { problemText } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";
import type { ViewProps } from "./view-props.ts";

export function Warnings({ view }: ViewProps): VNode {
  return <Problem>{paragraph(view.warnings)}</Problem>;
}

/** Why the last command came to nothing. */
export function Refusal({ view: { feedback } }: ViewProps): VNode {
  const isRefusal = feedback?.kind === "refused" || feedback?.kind === "failed";
  return <Problem>{isRefusal ? problemText(feedback) : null}</Problem>;
}
