import { makeLink } from "@hangman/challenge";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { siteUrl } from "../navigation.ts";
import { Copy } from "./copy.tsx";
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
      aria-label="QR code of the link"
      viewBox={`0 0 ${size} ${size}`}
      width={size * 6}
    >
      <path d={squares.join("")} />
    </svg>
  );
}

export function ChallengeLink({ code }: { readonly code: string }): VNode {
  const heading = useFocus<HTMLHeadingElement>();
  const link = makeLink(siteUrl(), code);
  return (
    <section class="card">
      <h2 ref={heading} tabIndex={-1}>
        Ready to send
      </h2>
      <label class="field">
        Link
        <input readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <label class="field">
        Code
        <input readOnly value={code} onFocus={({ currentTarget }) => currentTarget.select()} />
      </label>
      <Copy action="Copy link" text={link} />
      {link.length <= QR_CAPACITY ? (
        <QrCode link={link} />
      ) : (
        <p>This link is too long for a QR code. Send the link itself.</p>
      )}
      <Link to={`play=${code}`} class="button">
        Try it yourself
      </Link>
    </section>
  );
}
