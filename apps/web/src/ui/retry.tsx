import type { Notice } from "@hangman/engine";
import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { currentAddress, replace } from "../navigation.ts";
import { Button } from "./button.tsx";

/** Whether something could not be fetched, so that a second try may go better. */
export const isUnreachable = ({ code }: Notice): boolean => code.endsWith("-unreachable");

interface RetryProps {
  /** A browser remembers a script that failed to load until the whole page is loaded again. */
  readonly reloads?: boolean;
}

/** Opens the same address again. */
export function Retry({ reloads }: RetryProps): VNode {
  return (
    <Button onClick={() => (reloads ? location.reload() : replace(currentAddress()))}>
      {say("remedy-retry")}
    </Button>
  );
}
