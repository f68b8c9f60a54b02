import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { CommandButton } from "./command-button.tsx";
import { GoOn } from "./go-on.tsx";
import { Play } from "./play.tsx";
import type { BoardProps } from "./view-props.ts";

export function SingleRound({ view }: BoardProps): VNode {
  return (
    <Play view={view}>
      <CommandButton look="primary" command={{ type: "again" }}>
        <GoOn isSign={view.round.noReading}>{say("result-again")}</GoOn>
      </CommandButton>
    </Play>
  );
}
