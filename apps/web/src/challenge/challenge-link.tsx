import { makeLink } from "@hangman/challenge";
import { say, UI_LANGUAGES } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { SaveActivity } from "../activity/save-activity.tsx";
import { EmbedCode } from "../embed/embed-code.tsx";
import { hasSite, siteUrl } from "../navigation.ts";
import { Copy, ShareLink } from "../ui/copy.tsx";
import { Select } from "../ui/fields.tsx";
import { useFocus } from "../ui/hooks.ts";
import { Link } from "../ui/link.tsx";
import { QR_CAPACITY, QrCode } from "../ui/qr-code.tsx";
import { ReadOnlyField } from "../ui/read-only-field.tsx";
import { isOnThisComputer } from "../ui/this-computer.ts";

/** The shortest limit on a message among common chat apps. */
const CHAT_CAPACITY = 2_000;

interface ChallengeLinkProps {
  readonly code: string;
  readonly title?: string;
  /** The player has just asked for it. */
  readonly takesFocus?: boolean;
}

function LinkToSend({ code, title }: Required<Omit<ChallengeLinkProps, "takesFocus">>): VNode {
  const [ui, setUi] = useState<string>();
  const link = makeLink(siteUrl(), code, "play", ui);
  const isLocal = isOnThisComputer();
  return (
    <>
      <h2>{say(isLocal ? "send-local" : "send-ready")}</h2>
      {isLocal && <p class="doubt">{say("send-local-about")}</p>}
      {link.length > CHAT_CAPACITY && (
        <p class="doubt">{say("send-long", { count: link.length })}</p>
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
      <EmbedCode link={link} title={title} />
    </>
  );
}

/** The ways to send a challenge. A file comes first where a link would lead nowhere. */
export function ChallengeLink({
  code,
  title = say("page-challenge"),
  takesFocus,
}: ChallengeLinkProps): VNode {
  const ways = useFocus<HTMLElement>();
  const isFileFirst = !hasSite || isOnThisComputer();
  const file = <SaveActivity code={code} title={title} isFirst={isFileFirst} />;
  return (
    <section
      class="stack"
      aria-label={say("send-ready")}
      ref={takesFocus ? ways : undefined}
      tabIndex={-1}
    >
      {isFileFirst && file}
      <section class="card">
        {hasSite ? (
          <LinkToSend code={code} title={title} />
        ) : (
          <>
            <p>{say("send-local-about")}</p>
            <ReadOnlyField label={say("send-code")} value={code} />
            <Copy action={say("send-copy-code")} text={code} />
          </>
        )}
        <Link to={`play=${code}`} class="button">
          {say("send-try")}
        </Link>
      </section>
      {!isFileFirst && file}
    </section>
  );
}
