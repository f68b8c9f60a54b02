import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { isEmbedded } from "../embed/mode.ts";
import { currentAddress, routeOf } from "../navigation.ts";
import { Button } from "../ui/button.tsx";
import { useSingleAttempt } from "../ui/hooks.ts";
import { Problem } from "../ui/page.tsx";

/** On the screens of a list that came by link. The address still holds all of it. */
export function KeepList(): VNode | null {
  const [title, setTitle] = useState<string>();
  const { problem, attempt } = useSingleAttempt();
  const { name, argument } = routeOf(currentAddress());
  if (name !== "play" || isEmbedded) return null;
  const keep = async (): Promise<void> =>
    setTitle(await (await import("./keep-from-link.ts")).keepFromLink(argument));
  return (
    <>
      <Button onClick={() => attempt(keep)}>{say("form-keep-list")}</Button>
      {title && (
        <p class="note" role="status">
          {say("link-list-kept", { title })}
        </p>
      )}
      <Problem>{problem}</Problem>
    </>
  );
}
