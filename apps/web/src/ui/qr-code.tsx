import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import "./qr-code.css";

/** The most bytes that any QR code holds. */
export const QR_CAPACITY = 2_953;

export function QrCode({ link }: { readonly link: string }): VNode {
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
