import { makeLink } from "@hangman/challenge";
import { say, UI_LANGUAGES } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { EmbedCode } from "../embed/embed-code.tsx";
import { siteUrl } from "../navigation.ts";
import { download, fileNameFor } from "../platform/download.ts";
import { Button } from "../ui/button.tsx";
import { Copy, ShareLink } from "../ui/copy.tsx";
import { Select } from "../ui/fields.tsx";
import { useFocus } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { QrCode } from "../ui/qr-code.tsx";
import { ReadOnlyField } from "../ui/read-only-field.tsx";
import { isOnThisComputer } from "../ui/this-computer.ts";

/** The most bytes that any QR code holds. */
const QR_CAPACITY = 2_953;

/** The shortest limit on a message among common chat apps. */
const CHAT_CAPACITY = 2_000;

/** A page of one link, which any chat app takes as an attachment and any browser opens. */
function downloadLink(link: string, title: string): void {
  const anchor = Object.assign(document.createElement("a"), { href: link, textContent: title });
  const head =
    '<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">';
  download(fileNameFor(title, "html"), "text/html", [`${head}<h1>${anchor.outerHTML}</h1>`]);
}

interface ChallengeLinkProps {
  readonly code: string;
  readonly title?: string;
  /** The player has just asked for it. */
  readonly takesFocus?: boolean;
}

export function ChallengeLink({ code, title, takesFocus }: ChallengeLinkProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const [ui, setUi] = useState<string>();
  const link = makeLink(siteUrl(), code, "play", ui);
  const isLocal = isOnThisComputer();
  return (
    <section class="card">
      <h2 ref={takesFocus ? heading : undefined} tabIndex={-1}>
        {say(isLocal ? "send-local" : "send-ready")}
      </h2>
      {isLocal && <p class="doubt">{say("send-local-about")}</p>}
      {link.length > CHAT_CAPACITY && (
        <div class="doubt stack">
          <p>{say("send-long", { count: link.length })}</p>
          <Button onClick={() => downloadLink(link, title ?? say("page-challenge"))}>
            {say("send-link-file")}
          </Button>
        </div>
      )}
      <Select
        label={say("language-of-screens")}
        value={ui}
        options={[[undefined, say("send-own-language")], ...Object.entries(UI_LANGUAGES)]}
        onChange={setUi}
      />
      <ReadOnlyField label={say("send-link")} value={link} />
      <ReadOnlyField label={say("send-code")} value={code} />
      {isLocal && <Copy action={say("send-copy-code")} text={code} />}
      {!isLocal && <ShareLink link={link} />}
      <Copy action={say("send-copy")} text={link} />
      {link.length <= QR_CAPACITY ? <QrCode link={link} /> : <p>{say("send-qr-too-long")}</p>}
      {link.startsWith("http") && <EmbedCode link={link} title={title ?? say("page-challenge")} />}
      <Link to={`play=${code}`} class="button">
        {say("send-try")}
      </Link>
    </section>
  );
}
