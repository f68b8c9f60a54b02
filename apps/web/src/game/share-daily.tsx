import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { savedAddress } from "../addresses.ts";
import { hasSite, siteUrl } from "../navigation.ts";
import { askToPersist } from "../platform/persistence.ts";
import { Copy } from "../ui/copy.tsx";
import type { ViewProps } from "./view-props.ts";

/** The link names the date, so a friend gets the same word in any time zone and on any day. */
export function ShareDaily({ view, text }: ViewProps & { readonly text: string }): VNode {
  const link = `${siteUrl()}#${view.id === null ? "daily" : savedAddress(view.id)}`;
  const hasStreak = (view.daily?.streak ?? 0) > 1;
  useEffect(() => {
    if (hasStreak) void askToPersist();
  }, [hasStreak]);
  return <Copy action={say("result-share")} text={hasSite ? `${text}\n${link}` : text} shares />;
}
