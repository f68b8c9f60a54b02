import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { Copy } from "../ui/copy.tsx";
import { ReadOnlyField } from "../ui/read-only-field.tsx";

interface EmbedCodeProps {
  /** Any address of the site. */
  readonly link: string;
  readonly title: string;
}

function frameFor({ link, title }: EmbedCodeProps): string {
  const url = new URL(link);
  url.search = `embed${url.search.replace("?", "&")}`;
  // An element that is never in the page loads nothing, and escapes its own attributes.
  const frame = Object.assign(document.createElement("iframe"), {
    src: url.href,
    title,
    width: "100%",
    height: "640",
    allow: "clipboard-write",
  });
  frame.style.border = "0";
  return frame.outerHTML;
}

/** The HTML that shows a link's game inside another page. */
export function EmbedCode(props: EmbedCodeProps): VNode {
  const html = frameFor(props);
  return (
    <details>
      <summary>{say("embed-offer")}</summary>
      <div class="stack">
        <p>{say("embed-about")}</p>
        <ReadOnlyField label={say("embed-code")} value={html} />
        <Copy action={say("embed-copy")} text={html} />
      </div>
    </details>
  );
}
