import { makeLink } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { siteUrl } from "../navigation.ts";
import { Copy } from "./copy.tsx";
import { ReadOnlyField } from "./fields.tsx";
import { useFocus } from "./hooks.ts";
import { Link } from "./link.tsx";

/** The most bytes that any QR code holds. */
const QR_CAPACITY = 2_953;

function QrCode({ link }: { readonly link: string }): VNode {
  const { size, data } = useMemo(() => encode(link, { ecc: "L", border: 4 }), [link]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return (
    <svg
      class="qr"
      role="img"
      aria-label={say("send-qr")}
      viewBox={`0 0 ${size} ${size}`}
      width={size * 6}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

interface ChallengeLinkProps {
  readonly code: string;
  /** The player has just asked for it. */
  readonly takesFocus?: boolean;
}

export function ChallengeLink({ code, takesFocus }: ChallengeLinkProps): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const link = makeLink(siteUrl(), code);
  return (
    <section class="card">
      <h2 ref={takesFocus ? heading : undefined} tabIndex={-1}>
        {say("send-ready")}
      </h2>
      <ReadOnlyField label={say("send-link")} value={link} />
      <ReadOnlyField label={say("send-code")} value={code} />
      <Copy action={say("send-copy")} text={link} />
      {link.length <= QR_CAPACITY ? <QrCode link={link} /> : <p>{say("send-qr-too-long")}</p>}
      <Link to={`play=${code}`} class="button">
        {say("send-try")}
      </Link>
    </section>
  );
}
