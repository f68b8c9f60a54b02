import { type Destination, makeLink } from "@hangman/challenge";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hasSite, siteUrl } from "../navigation.ts";
import { deliveryOf, handIn, noteHandedIn, outbox } from "../platform/outbox.ts";
import { Button } from "../ui/button.tsx";
import { Copy } from "../ui/copy.tsx";
import { useFocus } from "../ui/hooks.ts";
import { QR_CAPACITY, QrCode } from "../ui/qr-code.tsx";
import { ReadOnlyField } from "../ui/read-only-field.tsx";

interface WayProps {
  /** The match. */
  readonly id: string;
  readonly code: string;
  /** Hand in has been pressed already, under the name's field. */
  readonly isPressed?: boolean;
}

type Addressed = WayProps & { readonly to: Destination };

function ToShare({ code }: Pick<WayProps, "code">): VNode {
  const text = hasSite ? makeLink(siteUrl(), code, "result") : code;
  return (
    <>
      {text.length <= QR_CAPACITY && <QrCode link={text} />}
      <Copy action={say("result-share")} text={text} done={say("hand-in-copied")} shares />
      <ReadOnlyField label={say(hasSite ? "hand-in-link" : "hand-in-code")} value={text} />
    </>
  );
}

function OtherWay({ code, isOpen }: Pick<WayProps, "code"> & { readonly isOpen?: boolean }): VNode {
  return (
    <details open={isOpen}>
      <summary>{say("hand-in-other")}</summary>
      <div class="stack">
        <p>{say("hand-in-show")}</p>
        <ToShare code={code} />
      </div>
    </details>
  );
}

function Shown({ id, code }: WayProps): VNode {
  useLayoutEffect(() => noteHandedIn(id), []);
  return (
    <>
      <p ref={useFocus<HTMLParagraphElement>()} tabIndex={-1}>
        {say("hand-in-show")}
      </p>
      <ToShare code={code} />
    </>
  );
}

export function BySharing(props: WayProps): VNode {
  const [isShown, setIsShown] = useState(props.isPressed);
  if (isShown) return <Shown {...props} />;
  return (
    <Button look="primary" onClick={() => setIsShown(true)}>
      {say("hand-in-offer")}
    </Button>
  );
}

/** Only the form or the mail program knows whether it was sent, so nothing here says that it was. */
export function ByLink({ id, code, to }: Addressed): VNode {
  return (
    <>
      <a
        class="button primary"
        href={to.linkFor(code)}
        target={to.way === "form" ? "_blank" : undefined}
        rel="noreferrer"
        onClick={() => noteHandedIn(id)}
      >
        {say("hand-in-offer")}
      </a>
      <p>{say("hand-in-leads", { way: to.way, name: to.name })}</p>
      <OtherWay code={code} />
    </>
  );
}

export function IntoBox({ id, code, to, isPressed }: Addressed): VNode {
  const parcel = { id, code, box: to.address };
  const [, setLast] = useState<Event>();
  useLayoutEffect(() => {
    outbox.addEventListener("change", setLast);
    if (isPressed) handIn(parcel);
    return () => outbox.removeEventListener("change", setLast);
  }, []);
  const delivery = deliveryOf(parcel);
  const isStuck = delivery !== null && delivery !== "sending" && delivery !== "arrived";
  return (
    <>
      {delivery !== "arrived" && (
        <Button look="primary" isIdle={delivery === "sending"} onClick={() => handIn(parcel)}>
          {say("hand-in-offer")}
        </Button>
      )}
      <p role="status" class={delivery === "arrived" ? "note" : isStuck ? "doubt" : undefined}>
        {delivery
          ? say("hand-in-delivery", { delivery })
          : say("hand-in-leads", { way: to.way, name: to.name })}
      </p>
      {isStuck && <OtherWay code={code} isOpen={delivery === "refused"} />}
    </>
  );
}
