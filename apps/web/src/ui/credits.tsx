import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { packedText } from "../packed/fetch-text.ts";
import { isPacked } from "../platform/build.ts";

const noticeFile = (): string =>
  `data:text/plain;charset=utf-8,${encodeURIComponent(packedText("notice"))}`;

export function Credits(): VNode {
  const link = isPacked ? { href: noticeFile(), download: "NOTICE.txt" } : { href: "./NOTICE.txt" };
  return (
    <small class="centred">
      <a {...link}>{say("more-credits")}</a>
    </small>
  );
}
