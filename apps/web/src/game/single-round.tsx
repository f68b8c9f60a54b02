import { say } from "@hangman/messages";
import type { VNode } from "preact";
import { hasMenu } from "../embed/mode.ts";
import { CommandButton } from "./command-button.tsx";
import { GoOn } from "./go-on.tsx";
import { Play } from "./play.tsx";
import type { BoardProps } from "./view-props.ts";

export function SingleRound({ view }: BoardProps): VNode {
  const { mode, noReading } = view.round;
  const isPractice = mode === "practice";
  return (
    <Play view={view}>
      {(isPractice || noReading || !hasMenu) && (
        <CommandButton look="primary" command={{ type: "again" }}>
          <GoOn isSign={noReading}>{say(isPractice ? "between-next" : "result-again")}</GoOn>
        </CommandButton>
      )}
    </Play>
  );
}
